//! Listening, and stopping cleanly.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::connections::Connections;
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
        let connections = Connections::default();
        runtime.block_on(async {
            tokio::select! {
                () = connections.accept(listener, router) => {}
                () = stop.wait() => {}
            }
            // Whatever is cut short was never answered, and the database rolls it back.
            tokio::time::timeout(GRACE, connections.close()).await.ok();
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
