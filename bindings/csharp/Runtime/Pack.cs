#nullable enable

using System;
using System.Linq;
using Delvekit.Protocol;

namespace Delvekit
{
    /// <summary>A game's rules, which have loaded without a fault.</summary>
    public sealed class Pack
    {
        /// <exception cref="DelvekitException">It has faults.</exception>
        public Pack(PackRequest origin)
        {
            using var endpoint = new Endpoint();
            Contents = endpoint.Send(origin).Pack;
            Origin = new PackRequest { Source = endpoint.Send(new SourceRequest()).Source };
        }

        /// <summary>Its id and name, and all that can be played.</summary>
        public Contents Contents { get; }

        /// <summary>It reads no file, so the pack stays as it was loaded.</summary>
        internal PackRequest Origin { get; }

        /// <summary>One of the packs that come with delvekit, such as <c>saga</c>.</summary>
        public static Pack Bundled(string id) => new Pack(new PackRequest { Bundled = id });

        /// <summary>The contents of a <c>.delvepack</c> file.</summary>
        public static Pack FromBundle(byte[] bundle) =>
            new Pack(new PackRequest { Delvepack = new Base64FileContents { Base64 = Convert.ToBase64String(bundle) } });

        /// <summary>A folder, a TOML file or a <c>.delvepack</c>. It may extend packs in the folders of <paramref name="allow"/>.</summary>
        public static Pack Open(string path, params string[] allow) =>
            new Pack(new PackRequest { Path = path, Allow = allow.ToList() });
    }
}
