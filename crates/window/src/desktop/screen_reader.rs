//! Tells a desktop's screen reader of the menus, through AccessKit.

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node,
    NodeId, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::Adapter;
use coinop_shell::host::{Description, Role, Shell};
use coinop_shell::input::{Button, Event};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::mpsc::{Receiver, Sender, channel};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

const WINDOW: NodeId = NodeId(0);

pub(crate) struct ScreenReader {
    adapter: Adapter,
    requests: Receiver<ActionRequest>,
}

/// What AccessKit calls, on a thread of its choosing.
#[derive(Clone)]
struct Handler(Sender<ActionRequest>);

impl ActivationHandler for Handler {
    /// The next step sends it.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.0.send(request).ok();
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {}
}

impl ScreenReader {
    /// The window must not have been shown yet.
    pub(crate) fn new(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        let (sender, requests) = channel();
        let [activation, action, deactivation] = [(); 3].map(|()| Handler(sender.clone()));
        let adapter =
            Adapter::with_direct_handlers(event_loop, window, activation, action, deactivation);
        Self { adapter, requests }
    }

    pub(crate) fn handle(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// While no screen reader runs, this does next to nothing.
    pub(crate) fn agree_with(&mut self, shell: &mut Shell) {
        self.adapter.update_if_active(|| tree(shell));
        // One a step, since each may change what the next one means.
        if let Ok(request) = self.requests.try_recv() {
            carry_out(&request, shell);
        }
    }
}

/// It works the pointer, so that a replay holds what came of it.
fn carry_out(request: &ActionRequest, shell: &mut Shell) {
    let is_target =
        |it: &Description| node_id(it) == request.target_node && is_offered(it, request.action);
    let target = shell.describe_menus().into_iter().find(is_target);
    let Some(rect) = target.and_then(|target| shell.reveal(&target.id?)) else { return };
    // Beside the middle, which is a choice's arrow for going back.
    shell.handle(Event::Pointer([rect.x + rect.width / 4.0, rect.center().y]));
    if request.action == Action::Click {
        shell.handle(Event::Press(Button::MouseLeft));
        shell.handle(Event::Release(Button::MouseLeft));
    }
}

fn is_offered(description: &Description, action: Action) -> bool {
    let is_clickable = description.is_enabled && description.role != Role::Slider;
    description.id.is_some() && (action == Action::Focus || action == Action::Click && is_clickable)
}

/// The window holds the notices, and a dialog or a menu with everything else.
fn tree(shell: &Shell) -> TreeUpdate {
    let descriptions = shell.describe_menus();
    let mut window = Node::new(accesskit::Role::Window);
    window.set_label(shell.title());
    let is_menu = descriptions.iter().any(|it| it.role == Role::MenuItem);
    let mut group =
        Node::new(if is_menu { accesskit::Role::Menu } else { accesskit::Role::Dialog });
    let heading = descriptions.iter().find(|it| it.role == Role::Heading).map(|it| &it.name);
    if let Some(heading) = heading {
        group.set_label(heading.clone());
    }

    let mut nodes = BTreeMap::new();
    let mut focus = WINDOW;
    for description in &descriptions {
        let id = node_id(description);
        // A game's own screen may say the same twice, and AccessKit takes each id once.
        if nodes.insert(id, node(description)).is_none() {
            let parent = if description.role == Role::Notice { &mut window } else { &mut group };
            parent.push_child(id);
        }
        if description.has_focus {
            focus = id;
        }
    }
    if !group.children().is_empty() {
        // Another page is another node, so that it is announced.
        let id = hashed((is_menu, heading));
        window.push_child(id);
        nodes.insert(id, group);
    }
    nodes.insert(WINDOW, window);
    let tree = Some(TreeInfo::new(WINDOW));
    TreeUpdate { nodes: nodes.into_iter().collect(), tree, tree_id: TreeId::ROOT, focus }
}

fn node(description: &Description) -> Node {
    let Description { role, name, is_on, is_enabled, rect, .. } = description;
    let mut node = Node::new(match role {
        Role::Heading => accesskit::Role::Heading,
        Role::Button => accesskit::Role::Button,
        Role::Tab => accesskit::Role::Tab,
        Role::Switch => accesskit::Role::Switch,
        Role::Slider => accesskit::Role::Slider,
        Role::Choice => accesskit::Role::SpinButton,
        Role::TextField => accesskit::Role::TextInput,
        Role::MenuItem if is_on.is_some() => accesskit::Role::MenuItemCheckBox,
        Role::MenuItem => accesskit::Role::MenuItem,
        _ => accesskit::Role::Label,
    });
    // AccessKit reads a label's words from its value.
    match node.role() {
        accesskit::Role::Label => node.set_value(name.clone()),
        _ => node.set_label(name.clone()),
    }
    match (role, *is_on) {
        (Role::Notice, _) => node.set_live(Live::Polite),
        (Role::Tab, Some(is_on)) => node.set_selected(is_on),
        (_, Some(is_on)) => node.set_toggled(is_on.into()),
        (_, None) => {}
    }
    if !is_enabled {
        node.set_disabled();
    }
    for action in [Action::Focus, Action::Click] {
        if is_offered(description, action) {
            node.add_action(action);
        }
    }
    if let Some(rect) = rect {
        let [x0, y0, x1, y1] = [rect.x, rect.y, rect.right(), rect.bottom()].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    }
    node
}

/// A widget keeps its node while its value changes.
fn node_id(description: &Description) -> NodeId {
    match &description.id {
        Some(id) => hashed(("id", id)),
        None => hashed((description.role as u8, &description.name)),
    }
}

fn hashed(key: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    NodeId(hasher.finish())
}
