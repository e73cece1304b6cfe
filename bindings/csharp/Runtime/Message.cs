#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Delvekit.Protocol
{
    /// <summary>Any of the protocol's objects.</summary>
    public abstract class Message
    {
        public abstract Json ToJson();

        public override string ToString() => ToJson().ToString();
    }

    /// <summary>A request that is answered with a <typeparamref name="TResponse"/>.</summary>
    public interface IRequest<TResponse> where TResponse : Response
    {
        Json ToJson();
    }

    /// <summary>What the generated code reads and writes with. It adds the enums.</summary>
    internal static partial class Codec
    {
        internal static List<T> ReadList<T>(Json json, Func<Json, T> read) => json.Items.Select(read).ToList();

        internal static Dictionary<string, T> ReadMap<T>(Json json, Func<Json, T> read) =>
            json.Fields.ToDictionary(field => field.Key, field => read(field.Value));

        internal static Json WriteList<T>(List<T> items, Func<T, Json> write) => Json.List(items.Select(write));

        internal static Json WriteMap<T>(Dictionary<string, T> map, Func<T, Json> write) =>
            Json.Object(map.Select(entry => (entry.Key, (Json?)write(entry.Value))).ToArray());

        /// <summary>An object with the fields of both.</summary>
        internal static Json Join(Json one, Json other) =>
            Json.Object(one.Fields.Concat(other.Fields).Select(it => (it.Key, (Json?)it.Value)).ToArray());
    }
}
