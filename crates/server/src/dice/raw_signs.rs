//! People type `?command=1D100<=50` into curl. hyper refuses a raw `<` or `>` before any route
//! sees it, and has no setting for that, so they are escaped on the way in.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

const REQUEST_STARTS: [&[u8]; 3] = [b"GET /v2/", b"HEAD /v2/", b"POST /v2/"];

/// A connection that accepts raw signs in the URLs of the BCDice API.
pub(crate) struct AcceptRawSigns<S> {
    stream: S,
    /// Holds at first and after each final response, so that a body is not taken for a request.
    expects_request: bool,
    unread: Bytes,
}

impl<S> AcceptRawSigns<S> {
    pub(crate) fn new(stream: S) -> Self {
        Self { stream, expects_request: true, unread: Bytes::new() }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for AcceptRawSigns<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.unread.is_empty() {
            let start = buffer.filled().len();
            ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
            if std::mem::take(&mut self.expects_request)
                && let Some(escaped) = escape_first_line(&buffer.filled()[start..])
            {
                buffer.set_filled(start);
                self.unread = escaped.into();
            }
        }
        let fitting = self.unread.len().min(buffer.remaining());
        buffer.put_slice(&self.unread.split_to(fitting));
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for AcceptRawSigns<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let status = slices.first().and_then(|head| head.strip_prefix(b"HTTP/1.1 "));
        self.expects_request |= status.is_some_and(|status| !status.starts_with(b"1"));
        Pin::new(&mut self.stream).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

/// Nothing, if `request` can stay as it is.
fn escape_first_line(request: &[u8]) -> Option<Vec<u8>> {
    let line = request.split(|&byte| byte == b'\n').next()?;
    let has_signs = line.iter().any(|byte| b"<>".contains(byte));
    if !has_signs || !REQUEST_STARTS.iter().any(|start| line.starts_with(start)) {
        return None;
    }
    let escaped = line.iter().flat_map(|byte| match byte {
        b'<' => b"%3C",
        b'>' => b"%3E",
        _ => std::slice::from_ref(byte),
    });
    Some(escaped.chain(&request[line.len()..]).copied().collect())
}
