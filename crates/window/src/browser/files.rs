//! Files in a browser: one that is written is downloaded, and one that is read is picked.

use super::{document, io_error, listen};
use coinop_shell::storage::{Files, OpenFile};
use js_sys::{Array, Uint8Array};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, File, HtmlAnchorElement, HtmlInputElement, Url};

/// The id of the hidden element that asks the player for a file.
const PICKER: &str = "coinop-file-picker";

/// More than a settings file may hold, so that a larger one is refused as such.
const MAX_PICKED_BYTES: i32 = 2 << 20;

#[derive(Debug)]
pub(super) struct BrowserFiles;

impl Files for BrowserFiles {
    /// Opens the picker, whose answer goes to [`when_picked`].
    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        let picker = document().and_then(|document| document.get_element_by_id(PICKER));
        picker.ok_or(ErrorKind::Unsupported)?.unchecked_into::<HtmlInputElement>().click();
        Err(ErrorKind::WouldBlock.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        download(&path.to_string_lossy(), bytes).map_err(io_error)
    }

    fn create(&self, _: &Path) -> io::Result<Box<dyn OpenFile>> {
        Err(ErrorKind::Unsupported.into())
    }
}

/// Adds the picker to the page. `take` gets the name and the bytes of each file that is picked.
pub(super) fn when_picked(take: impl Fn(&str, &[u8]) + 'static) -> Result<(), JsValue> {
    let picker: HtmlInputElement = create_element("input")?;
    picker.set_id(PICKER);
    picker.set_type("file");
    picker.set_hidden(true);
    if let Some(body) = document().and_then(|document| document.body()) {
        body.append_child(&picker)?;
    }
    let take = Rc::new(take);
    listen(&picker.clone(), "change", move |_: Event| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            read_file(&file, take.clone()).ok();
        }
        // Otherwise picking the same file again would be no change.
        picker.set_value("");
    });
    Ok(())
}

fn read_file(file: &File, take: Rc<impl Fn(&str, &[u8]) + 'static>) -> Result<(), JsValue> {
    let name = file.name();
    let finish = Closure::<dyn FnMut(JsValue)>::new(move |buffer: JsValue| {
        take(&name, &Uint8Array::new(&buffer).to_vec());
    });
    let _ = file.slice_with_i32_and_i32(0, MAX_PICKED_BYTES)?.array_buffer().then(&finish);
    finish.forget();
    Ok(())
}

pub(super) fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = create_element("a")?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&address)
}

pub(super) fn create_element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = document().ok_or_else(|| js_sys::Error::new("there is no page"))?;
    Ok(document.create_element(tag)?.unchecked_into())
}
