//! Serves the site to this computer alone. It answers from memory, so no request reaches the disk.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::site::Site;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
/// Browsers open connections in advance, and may never use them.
const PATIENCE: Duration = Duration::from_secs(30);
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub struct Server(TcpListener);

impl Server {
    pub fn bind(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let advice = || format!("cannot serve on port {port}; choose another with `-- --port N`");
        Ok(Self(listener.with_context(advice)?))
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    /// Goes on until the process is ended.
    pub fn serve(&self, site: &Site) {
        thread::scope(|scope| {
            for connection in self.0.incoming().flatten() {
                // An error means that the browser has hung up, so there is nobody to tell.
                scope.spawn(move || answer(&connection, site).ok());
            }
        });
    }
}

fn answer(mut connection: &TcpStream, site: &Site) -> io::Result<()> {
    connection.set_read_timeout(Some(PATIENCE))?;
    let mut lines = BufReader::new(connection.take(MAX_REQUEST_BYTES)).lines();
    let request = lines.next().transpose()?.unwrap_or_default();
    // Closing a connection with headers unread would reset it.
    for header in lines {
        if header?.is_empty() {
            break;
        }
    }
    connection.write_all(&response(&request, site))
}

/// `request` is the first line, such as `GET /index.html HTTP/1.1`.
fn response(request: &str, site: &Site) -> Vec<u8> {
    let mut words = request.split(' ');
    let method = words.next().unwrap_or_default();
    let name = file_name(words.next().unwrap_or_default());
    let (status, media_type, body): (_, _, &[u8]) = match (method, site.files.get(name)) {
        ("GET" | "HEAD", Some(contents)) => ("200 OK", media_type(name), contents),
        ("GET" | "HEAD", None) => ("404 Not Found", PLAIN_TEXT, b"There is no such file.\n"),
        _ => ("405 Method Not Allowed", PLAIN_TEXT, b""),
    };
    let length = body.len();
    let mut response = Vec::from(format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {length}\r\n\
         Allow: GET, HEAD\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n"
    ));
    if method != "HEAD" {
        response.extend(body);
    }
    response
}

fn file_name(target: &str) -> &str {
    let path = target.split_once('?').map_or(target, |(path, _)| path);
    match path.strip_prefix('/').unwrap_or(path) {
        "" => "index.html",
        name => name,
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => PLAIN_TEXT,
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(request: &str) -> String {
        let mut site = Site::default();
        site.files.insert("index.html".into(), "the page".into());
        site.files.insert("unpack.wasm".into(), "a module".into());
        let server = Server::bind(0).unwrap();
        let mut browser = TcpStream::connect(server.address().unwrap()).unwrap();
        write!(browser, "{request} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        answer(&server.0.accept().unwrap().0, &site).unwrap();
        io::read_to_string(browser).unwrap()
    }

    #[test]
    fn only_this_computer_can_connect() {
        let address = Server::bind(0).unwrap().address().unwrap();
        assert!(address.ip().is_loopback());
    }

    #[test]
    fn the_root_is_the_page_whatever_the_query() {
        assert!(ask("GET /?from=a-friend").ends_with("\r\n\r\nthe page"));
    }

    #[test]
    fn a_module_has_the_type_that_browsers_insist_on() {
        assert!(ask("GET /unpack.wasm").contains("Content-Type: application/wasm\r\n"));
    }

    #[test]
    fn nothing_but_the_site_is_served() {
        for path in ["/Cargo.toml", "/../../Cargo.toml", "/%2e%2e/Cargo.toml"] {
            assert!(ask(&format!("GET {path}")).starts_with("HTTP/1.1 404"));
        }
    }
}
