//! Accepting connections, and closing those that are not used.

use std::io::ErrorKind::{ConnectionAborted, ConnectionReset};
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutStream;

use crate::dice::AcceptRawSigns;
use crate::extract::LONGEST_PAUSE;

/// The time to send a request's headers in, from connecting or from the last answer. It does not
/// run while an answer is awaited.
const LONGEST_IDLE: Duration = Duration::from_secs(10);
/// When there is no room for another connection, the newest get this long to send their requests,
/// and then the idle ones as long to close.
const RESPITE: Duration = Duration::from_millis(250);

/// All the open connections.
#[derive(Debug, Default)]
pub(crate) struct Connections {
    /// Tells each to close as soon as it has no request under way.
    closing: watch::Sender<()>,
}

impl Connections {
    /// Serves whoever connects, until this is dropped.
    pub(crate) async fn accept(&self, listener: TcpListener, router: Router) {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    tokio::spawn(serve(stream, router.clone(), self.closing.subscribe()));
                }
                Err(cause) if matches!(cause.kind(), ConnectionAborted | ConnectionReset) => {}
                // The process is out of descriptors, or of memory.
                Err(_) => {
                    sleep(RESPITE).await;
                    self.closing.send_replace(());
                    sleep(RESPITE).await;
                }
            }
        }
    }

    /// Waits for the requests that are under way.
    pub(crate) async fn close(self) {
        self.closing.send_replace(());
        self.closing.closed().await;
    }
}

async fn serve(stream: TcpStream, router: Router, mut closing: watch::Receiver<()>) {
    // A connection that cannot have this is only slower.
    stream.set_nodelay(true).unwrap_or_default();
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(LONGEST_PAUSE));
    let stream = TokioIo::new(AcceptRawSigns::new(Box::pin(stream)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE);
    let mut connection = pin!(http.serve_connection(stream, TowerToHyperService::new(router)));
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = closing.changed() => connection.as_mut().graceful_shutdown(),
    }
    // However it ends, there is nobody left to tell.
    connection.await.unwrap_or_default();
}
