#nullable enable

using System;
using System.Linq;
using Delvekit.Protocol;

namespace Delvekit
{
    /// <summary>A game's rules, which have loaded without a fault.</summary>
    public sealed class Pack
    {
        /// <exception cref="DelvekitException">It has faults, which are in <paramref name="language"/>.</exception>
        public Pack(PackRequest origin, Language language = Language.En)
        {
            using var endpoint = new Endpoint();
            endpoint.Send(new LangRequest { Lang = language });
            Contents = endpoint.Send(origin).Pack;
            Origin = new PackRequest { Source = endpoint.Send(new SourceRequest()).Source };
        }

        /// <summary>Its id and name, and all that can be played.</summary>
        public Contents Contents { get; }

        /// <summary>It reads no file, so the pack stays as it was loaded.</summary>
        internal PackRequest Origin { get; }

        /// <summary>One of the packs that come with delvekit, such as <c>saga</c>.</summary>
        public static Pack Bundled(string id, Language language = Language.En) => new Pack(new PackRequest { Bundled = id }, language);

        /// <summary>The contents of a <c>.delvepack</c> file.</summary>
        public static Pack FromBundle(byte[] bundle, Language language = Language.En) =>
            new Pack(new PackRequest { Delvepack = new Base64FileContents { Base64 = Convert.ToBase64String(bundle) } }, language);

        /// <summary>A folder, a TOML file or a <c>.delvepack</c>. It may extend packs in the folders of <paramref name="allow"/>.</summary>
        public static Pack Open(string path, params string[] allow) => Open(path, Language.En, allow);

        /// <inheritdoc cref="Open(string, string[])"/>
        public static Pack Open(string path, Language language, params string[] allow) =>
            new Pack(new PackRequest { Path = path, Allow = allow.ToList() }, language);
    }
}
