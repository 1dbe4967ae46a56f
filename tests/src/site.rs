use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::thread;

/// Serves the files of a folder to this machine until the tests end, and gives the address.
/// While the folder is not there it hangs up, as if the network were gone.
pub fn serve(folder: &Path) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    let folder = folder.to_owned();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            // Browsers open connections ahead of need, so none may hold up the next.
            let folder = folder.clone();
            thread::spawn(move || answer(&stream, &folder));
        }
    });
    address
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    fs::metadata(folder)?;
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
    // Nothing outside the folder is served.
    let parts = Path::new(path).components().filter(|part| matches!(part, Component::Normal(_)));
    let mut name: PathBuf = parts.collect();
    if path.ends_with('/') {
        name.push("index.html");
    }
    let kind = match name.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let (status, body) = fs::read(folder.join(name)).map_or((404, Vec::new()), |body| (200, body));
    let length = body.len();
    write!(
        stream,
        "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n"
    )?;
    stream.write_all(&body)
}
