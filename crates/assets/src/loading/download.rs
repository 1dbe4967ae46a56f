//! Downloading files in a browser.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ProgressEvent, XmlHttpRequest, XmlHttpRequestResponseType};

use crate::index::{Bytes, Origin};
use crate::{Assets, Error, lock};

/// Browsers fail requests when thousands are open at once.
const MAX_REQUESTS: usize = 32;

pub(super) struct Transfer {
    /// Each file's path and size.
    waiting: Vec<(String, u64)>,
    requests: Vec<Request>,
}

impl Transfer {
    pub(super) fn start(assets: &Assets) -> Self {
        Self { waiting: assets.absent_files(), requests: Vec::new() }
    }

    /// The bytes that have come of files that are not yet whole, or `None` when it is done.
    pub(super) fn poll(&mut self, assets: &Assets) -> Result<Option<u64>, Error> {
        if let Some(failure) = &lock(&assets.0.index).failure {
            return Err(failure.clone());
        }
        for request in self.requests.extract_if(.., |request| request.has_ended()) {
            assets.keep(&request.path, Bytes::Read(request.bytes()?.into()));
        }
        while self.requests.len() < MAX_REQUESTS
            && let Some((path, size)) = self.waiting.pop()
        {
            let request = Request::send(&url(assets, &path), &path, size);
            self.requests
                .push(request.map_err(|_| Error::unreadable(path, "the URL is not valid"))?);
        }
        let received = self.requests.iter().map(|request| request.received.get()).sum();
        Ok(if self.requests.is_empty() { None } else { Some(received) })
    }
}

/// It ends in the file's hash, so that no cache gives the file of an earlier release.
fn url(assets: &Assets, path: &str) -> String {
    let Origin::Url(folder, hashes) = &lock(&assets.0.index).origin else { return path.into() };
    let parts: Vec<String> =
        path.split('/').map(|part| js_sys::encode_uri_component(part).into()).collect();
    format!("{folder}/{}?{:016x}", parts.join("/"), hashes[path])
}

/// Unlike `fetch`, an `XMLHttpRequest` tells its progress and needs no executor.
struct Request {
    path: String,
    size: u64,
    http: XmlHttpRequest,
    received: Rc<Cell<u64>>,
    _on_progress: Closure<dyn Fn(ProgressEvent)>,
}

impl Request {
    fn send(url: &str, path: &str, size: u64) -> Result<Self, JsValue> {
        let http = XmlHttpRequest::new()?;
        http.open("GET", url)?;
        http.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
        http.send()?;
        let received = Rc::new(Cell::new(0));
        let counter = received.clone();
        let on_progress = Closure::<dyn Fn(_)>::new(move |event: ProgressEvent| {
            counter.set(event.loaded() as u64);
        });
        http.set_onprogress(Some(on_progress.as_ref().unchecked_ref()));
        Ok(Self { path: path.into(), size, http, received, _on_progress: on_progress })
    }

    fn has_ended(&self) -> bool {
        self.http.ready_state() == XmlHttpRequest::DONE
    }

    fn bytes(&self) -> Result<Vec<u8>, Error> {
        let failure = |cause: &str| Err(Error::unreadable(&self.path, cause));
        let bytes = match (self.http.status(), self.http.response()) {
            (Ok(200), Ok(body)) => js_sys::Uint8Array::new(&body).to_vec(),
            (Ok(status @ 201..), _) => return failure(&format!("the server answered {status}")),
            _ => return failure("the server cannot be reached"),
        };
        // Some servers answer with a page of their own for a file that they lack.
        if bytes.len() as u64 != self.size {
            return failure("the server has another file than the game was built with");
        }
        Ok(bytes)
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        self.http.set_onprogress(None);
        self.http.abort().ok();
    }
}
