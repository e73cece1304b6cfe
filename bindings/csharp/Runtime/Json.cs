#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Delvekit
{
    /// <summary>
    /// A JSON value, for the parts of the protocol that have no type, such as an action or a save.
    /// Neither netstandard2.1 nor Unity has a library that reads any JSON without reflection.
    /// </summary>
    public sealed class Json
    {
        public static readonly Json Null = new Json(literal: "null");

        // Just one of these is given. A number keeps its digits, so none is ever rounded.
        private readonly string? literal;
        private readonly string? text;
        private readonly List<Json>? items;
        private readonly List<(string Key, Json Value)>? fields;

        private Json(
            string? literal = null,
            string? text = null,
            List<Json>? items = null,
            List<(string, Json)>? fields = null)
        {
            (this.literal, this.text, this.items, this.fields) = (literal, text, items, fields);
        }

        public bool IsNull => literal == "null";
        public bool IsString => text != null;
        public bool IsList => items != null;
        public bool IsObject => fields != null;

        /// <summary>Those of a list, or else none.</summary>
        public IReadOnlyList<Json> Items => items ?? (IReadOnlyList<Json>)Array.Empty<Json>();

        /// <summary>Those of an object in their order, or else none.</summary>
        public IReadOnlyList<(string Key, Json Value)> Fields =>
            fields ?? (IReadOnlyList<(string, Json)>)Array.Empty<(string, Json)>();

        /// <summary>A field, or <see cref="Null"/> if there is no such one.</summary>
        public Json this[string key] => fields?.Find(field => field.Key == key).Value ?? Null;

        public static implicit operator Json(string? text) => text == null ? Null : new Json(text: text);
        public static implicit operator Json(bool truth) => Literal(truth ? "true" : "false");
        public static implicit operator Json(long number) => Literal(number.ToString(CultureInfo.InvariantCulture));
        public static implicit operator Json(decimal number) => Literal(number.ToString(CultureInfo.InvariantCulture));
        public static implicit operator Json(int number) => (long)number;

        public static Json List(IEnumerable<Json> items) => new Json(items: items.ToList());

        /// <summary>An object, less any field whose value is C#'s <c>null</c>.</summary>
        public static Json Object(params (string Key, Json? Value)[] fields) =>
            new Json(fields: fields.Where(it => it.Value != null).Select(it => (it.Key, it.Value!)).ToList());

        /// <exception cref="FormatException">It is not JSON.</exception>
        public static Json Parse(string text) => JsonParser.Parse(text);

        internal static Json Literal(string literal) => new Json(literal: literal);

        public string AsString() => text ?? throw new FormatException("expected a string");

        public bool AsBool() => literal == "true" || (literal == "false" ? false : throw new FormatException("expected true or false"));

        public long AsLong() => (long)AsDecimal();

        /// <summary>A number, or a string of one, as the protocol sends the largest.</summary>
        public decimal AsDecimal() =>
            decimal.Parse(literal ?? text ?? "", NumberStyles.Float, CultureInfo.InvariantCulture);

        /// <summary>One line, with the same bytes as delvekit would write.</summary>
        public override string ToString() => Write(new StringBuilder()).ToString();

        private StringBuilder Write(StringBuilder line)
        {
            if (text != null)
            {
                return Quote(line, text);
            }
            if (items != null)
            {
                line.Append('[');
                for (var at = 0; at < items.Count; at++)
                {
                    items[at].Write(at > 0 ? line.Append(',') : line);
                }
                return line.Append(']');
            }
            if (fields != null)
            {
                line.Append('{');
                for (var at = 0; at < fields.Count; at++)
                {
                    fields[at].Value.Write(Quote(at > 0 ? line.Append(',') : line, fields[at].Key).Append(':'));
                }
                return line.Append('}');
            }
            return line.Append(literal);
        }

        private static StringBuilder Quote(StringBuilder line, string text)
        {
            line.Append('"');
            foreach (var letter in text)
            {
                var escape = letter == '/' ? -1 : JsonParser.Escaped.IndexOf(letter);
                if (escape >= 0)
                {
                    line.Append('\\').Append(JsonParser.Escapes[escape]);
                }
                else if (letter < ' ')
                {
                    line.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                }
                else
                {
                    line.Append(letter);
                }
            }
            return line.Append('"');
        }
    }
}
