//! A game's own screens: a conversation that leads to a shop, and an inventory.

use coinop::i18n_texts::TextFile;
use coinop::prelude::*;

const ENGLISH: &str = "
hint = Up: talk. Down: open the bag.
pedlar = The pedlar
hello = Good morning! You look like someone who has a long way to go, and nothing in their bag.
shop = Potions
gold = You have { $gold } gold.
bag = Your bag
bag-name = Name on the bag
health = Health
health-detail = Mends what is broken.
speed = Speed
speed-detail = For those who are late.
luck = Luck
luck-detail = No refunds.
";

const POTIONS: [(&str, u32, Color); 3] =
    [("health", 10, Color::RED), ("speed", 25, Color::GREEN), ("luck", 80, Color::GOLD)];

struct Market {
    gold: u32,
    icons: [Sprite; 3],
    /// Indices of `POTIONS`.
    bag: Vec<usize>,
    name: String,
}

impl Market {
    fn new(_: &mut Context) -> Self {
        let art = "...oo...\n...oo...\n..o..o..\n.o....o.\no######o\no######o\no######o\n.oooooo.";
        let icons = POTIONS.map(|(_, _, color)| {
            Sprite::from_art(art, &[('o', Color::WHITE), ('#', color)]).expect("the art is whole")
        });
        Self { gold: 100, icons, bag: Vec::new(), name: String::new() }
    }

    fn talk(&mut self, form: &mut Form, cx: &mut Context) {
        form.speaker("pedlar");
        if form.dialogue("talk", "hello") {
            form.close();
            cx.open_screen(Self::shop);
        }
    }

    fn shop(&mut self, form: &mut Form, _: &mut Context) {
        form.heading("shop", 400.0);
        form.head(|form| form.label(Text::new("gold").arg("gold", self.gold)));
        for (index, (id, price, _)) in POTIONS.into_iter().enumerate() {
            let item =
                Item::new(id).icon(&self.icons[index]).detail(Text::new(format!("{id}-detail")));
            if form.item(id, item.note(price).enabled(price <= self.gold)) {
                self.gold -= price;
                self.bag.push(index);
            }
        }
        form.foot(|form| form.close_button("dialog-close"));
    }

    fn inventory(&mut self, form: &mut Form, _: &mut Context) {
        form.heading("bag", 460.0);
        form.text_field("name", "bag-name", &mut self.name, 20);
        let mut drunk = None;
        form.grid(5, |form| {
            for (slot, &index) in self.bag.iter().enumerate() {
                let item = Item::new(POTIONS[index].0).icon(&self.icons[index]);
                if form.item(&format!("slot-{slot}"), item) {
                    drunk = Some(slot);
                }
            }
        });
        if let Some(slot) = drunk {
            self.bag.remove(slot);
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}

impl Scene<Context> for Market {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::UP) {
            cx.open_screen(Self::talk);
        } else if cx.input.pressed(Action::DOWN) {
            cx.open_screen(Self::inventory);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.text("hint", [400.0, 80.0], &TextStyle::new(24.0).centered());
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Shop", Market::new).texts(&[TextFile::embedded("en.ftl", ENGLISH)]))
}
