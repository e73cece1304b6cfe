#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Delvekit
{
    internal sealed class JsonParser
    {
        /// <summary>What can follow a backslash, and what each stands for.</summary>
        internal const string Escapes = "\"\\/bfnrt", Escaped = "\"\\/\b\f\n\r\t";

        /// <summary>A stack overflow cannot be caught.</summary>
        private const int Deepest = 128;

        private readonly string text;
        private int at;

        private JsonParser(string text) => this.text = text;

        internal static Json Parse(string text)
        {
            var parser = new JsonParser(text.TrimStart('\ufeff'));
            var value = parser.Value(0);
            parser.SkipSpace();
            return parser.at == parser.text.Length ? value : throw parser.Fault();
        }

        private Json Value(int depth)
        {
            if (depth > Deepest)
            {
                throw new FormatException($"the JSON is nested more than {Deepest} deep");
            }
            if (Take('['))
            {
                var items = new List<Json>();
                while (HasMore(items.Count, ']'))
                {
                    items.Add(Value(depth + 1));
                }
                return Json.List(items);
            }
            if (Take('{'))
            {
                var fields = new List<(string, Json?)>();
                while (HasMore(fields.Count, '}'))
                {
                    var key = Take('"') ? RestOfString() : throw Fault();
                    fields.Add((key, Take(':') ? Value(depth + 1) : throw Fault()));
                }
                return Json.Object(fields.ToArray());
            }
            return Take('"') ? RestOfString() : Literal();
        }

        private bool HasMore(int count, char end) => !Take(end) && (count == 0 || Take(',') ? true : throw Fault());

        private Json Literal()
        {
            var start = at;
            while (at < text.Length && (char.IsLetterOrDigit(text[at]) || text[at] is '+' or '-' or '.'))
            {
                at++;
            }
            var word = text[start..at];
            var isValue = word is "true" or "false" or "null"
                || (double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out _) && char.IsDigit(word[^1]));
            return isValue ? Json.Literal(word) : throw Fault();
        }

        private string RestOfString()
        {
            var read = new StringBuilder();
            for (var letter = Next(); letter != '"'; letter = Next())
            {
                read.Append(letter == '\\' ? Escape(Next()) : letter);
            }
            return read.ToString();
        }

        private char Escape(char letter)
        {
            if (letter != 'u')
            {
                return Escapes.Contains(letter) ? Escaped[Escapes.IndexOf(letter)] : throw Fault();
            }
            var digits = new string(new[] { Next(), Next(), Next(), Next() });
            var isCode = ushort.TryParse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out var code);
            return isCode ? (char)code : throw Fault();
        }

        private char Next() => at < text.Length ? text[at++] : throw Fault();

        private bool Take(char wanted)
        {
            SkipSpace();
            var isThere = at < text.Length && text[at] == wanted;
            at += isThere ? 1 : 0;
            return isThere;
        }

        private void SkipSpace()
        {
            while (at < text.Length && text[at] is ' ' or '\t' or '\r' or '\n')
            {
                at++;
            }
        }

        private FormatException Fault() => new FormatException($"it is not JSON: it goes wrong at character {at + 1}");
    }
}
