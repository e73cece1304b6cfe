//! Listening, and stopping cleanly.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;

use crate::dice::AcceptRawSigns;
use crate::{Config, StartError};

/// How long requests that are under way get to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);

/// A server that holds its port, and answers once it is [run](Self::run).
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    listener: TcpListener,
    router: Router,
    stop: Stop,
    runtime: Runtime,
}

impl Server {
    /// Takes the port (any free one, for port 0) and opens the saved games. It makes a runtime of
    /// its own; within another, serve [`Config::router`] instead.
    pub fn bind(address: SocketAddr, config: &Config) -> Result<Self, StartError> {
        let refused = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse(address.port()),
            _ => StartError::Listen(address, cause),
        };
        let runtime = Runtime::new().map_err(StartError::System)?;
        let listener = runtime.block_on(TcpListener::bind(address)).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;
        let router = config.router(address.ip())?;
        let stop = runtime.block_on(async { Stop::listen() }).map_err(StartError::System)?;
        Ok(Self { address, listener, router, stop, runtime })
    }

    /// Where a browser on this computer finds the page.
    pub fn url(&self) -> String {
        let mut address = self.address;
        match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("http://{address}/")
    }

    /// Answers requests until Ctrl-C or, on Unix, `SIGTERM`.
    pub fn run(self) {
        let Self { listener, router, stop, runtime, .. } = self;
        // A connection that cannot have this is only slower.
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap_or_default());
        let (keep_open, closed) = oneshot::channel::<()>();
        let serving = axum::serve(AcceptRawSigns(listener), router)
            .with_graceful_shutdown(async { closed.await.unwrap_or_default() });
        runtime.block_on(async {
            let serving = tokio::spawn(serving.into_future());
            stop.wait().await;
            drop(keep_open);
            // Whatever is cut short was never answered, and the database rolls it back.
            tokio::time::timeout(GRACE, serving).await.ok();
        });
        runtime.shutdown_timeout(GRACE);
    }
}

/// The signals to stop. They are caught from the time that the URL is known.
#[derive(Debug)]
struct Stop {
    #[cfg(unix)]
    signals: (tokio::signal::unix::Signal, tokio::signal::unix::Signal),
    #[cfg(windows)]
    signals: (tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlBreak),
}

impl Stop {
    #[cfg(unix)]
    fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { signals: (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?) })
    }

    #[cfg(windows)]
    fn listen() -> io::Result<Self> {
        use tokio::signal::windows::{ctrl_break, ctrl_c};
        Ok(Self { signals: (ctrl_c()?, ctrl_break()?) })
    }

    async fn wait(self) {
        let (mut one, mut other) = self.signals;
        tokio::select! {
            _ = one.recv() => {}
            _ = other.recv() => {}
        }
    }
}
