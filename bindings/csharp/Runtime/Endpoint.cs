#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Text;
using Delvekit.Protocol;

namespace Delvekit
{
    /// <summary>A request that failed, and so changed nothing.</summary>
    public sealed class DelvekitException : Exception
    {
        public DelvekitException(Error error) : base(error.Message) => Error = error;

        /// <summary>It has the code, and a pack's diagnostics or a command's refusal.</summary>
        public Error Error { get; }
    }

    /// <summary>One pack, and at most one game of it. Threads that share one take turns.</summary>
    public sealed class Endpoint : IDisposable
    {
        private const string Library = "delvekit";

        private readonly Handle handle = delvekit_open();

        public Endpoint()
        {
            if (handle.IsInvalid)
            {
                throw new InvalidOperationException("the system has no entropy for the dice");
            }
        }

        /// <exception cref="DelvekitException">The answer is an error.</exception>
        public TResponse Send<TResponse>(IRequest<TResponse> request) where TResponse : Response
        {
            var answer = Json.Parse(Exchange(request.ToJson().ToString()));
            if (answer["response"].AsString() == "error")
            {
                throw new DelvekitException(Error.FromJson(answer["error"]));
            }
            return (TResponse)Response.FromJson(answer);
        }

        /// <summary>Answers a line of JSON with another, which may be an <c>error</c> response.</summary>
        public string Exchange(string request)
        {
            // A zero would end the request early. No JSON has this in its place, so it is refused.
            var bytes = Encoding.UTF8.GetBytes(request.Replace('\0', '\u0001') + '\0');
            IntPtr answer;
            lock (handle)
            {
                answer = delvekit_request(handle, bytes);
            }
            try
            {
                return Marshal.PtrToStringUTF8(answer)!;
            }
            finally
            {
                delvekit_free(answer);
            }
        }

        /// <summary>Frees its memory now, or as soon as a request on another thread is answered.</summary>
        public void Dispose() => handle.Dispose();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern Handle delvekit_open();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern IntPtr delvekit_request(Handle handle, byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern void delvekit_free(IntPtr answer);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern void delvekit_close(IntPtr handle);

        private sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, ownsHandle: true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                delvekit_close(handle);
                return true;
            }
        }
    }
}
