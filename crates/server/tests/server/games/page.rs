//! The files of the web app.

use std::fs;
use std::net::Ipv4Addr;

use tempfile::TempDir;

use super::client::{Client, request};

#[tokio::test]
async fn every_file_that_the_page_names_is_served_as_its_type() {
    let client = Client::new();
    let page = client.get("/").await;
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    for (extension, content_type) in [
        (".css", "text/css; charset=utf-8"),
        (".js", "text/javascript; charset=utf-8"),
        (".svg", "image/svg+xml"),
    ] {
        let paths: Vec<_> = page.text.split('"').filter(|it| it.ends_with(extension)).collect();
        assert!(!paths.is_empty());
        for path in paths {
            let file = client.get(&format!("/{path}")).await;
            assert_eq!(file.headers["content-type"], content_type, "{path}");
        }
    }
}

#[tokio::test]
async fn a_file_is_sent_again_only_once_it_has_changed() {
    let web = TempDir::new().unwrap();
    fs::write(web.path().join("index.html"), "before").unwrap();
    let client = Client::with(Ipv4Addr::LOCALHOST, |config| config.web(web.path()));
    let first = client.get("/").await;
    let again =
        || client.send(request("GET", "/").header("if-none-match", &first.headers["etag"]), "");
    let unchanged = again().await;
    assert_eq!((unchanged.status, &*unchanged.text), (304, ""));
    fs::write(web.path().join("index.html"), "after").unwrap();
    assert_eq!(again().await.text, "after");
}

#[tokio::test]
async fn no_path_leads_out_of_the_folder_or_to_its_tooling() {
    let outer = TempDir::new().unwrap();
    let web = outer.path().join("web");
    for file in ["secret.js", "web/js/app.js", "web/js/.hidden.js", "web/types/protocol.js"] {
        let path = outer.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file).unwrap();
    }
    let secret = outer.path().join("secret.js");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, web.join("js/link.js")).unwrap();
    let client = Client::with(Ipv4Addr::LOCALHOST, |config| config.web(web));
    assert_eq!(client.get("/js/app.js").await.text, "web/js/app.js");
    for path in [
        "/../secret.js",
        "/js/../../secret.js",
        "/js/%2e%2e/%2e%2e/secret.js",
        "/js/..%5c..%5csecret.js",
        &format!("/js/{}", secret.display()),
        "/js/link.js",
        "/js/.hidden.js",
        "/types/protocol.js",
    ] {
        assert_eq!(client.get(path).await.refusal(), (404, "not_found"), "{path}");
    }
}
