#nullable enable

using System;

namespace Delvekit.Protocol
{
    /// <summary>A cell, counted from 0 at the top left of the whole board.</summary>
    public readonly struct Cell : IEquatable<Cell>
    {
        public Cell(int column, int row) => (Column, Row) = (column, row);

        public int Column { get; }
        public int Row { get; }

        public static bool operator ==(Cell one, Cell other) => one.Equals(other);
        public static bool operator !=(Cell one, Cell other) => !one.Equals(other);

        public static Cell FromJson(Json json) => new Cell((int)json.Items[0].AsLong(), (int)json.Items[1].AsLong());
        public Json ToJson() => Json.List(new Json[] { Column, Row });

        public bool Equals(Cell other) => Column == other.Column && Row == other.Row;
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Column, Row);
        public override string ToString() => ToJson().ToString();
    }
}
