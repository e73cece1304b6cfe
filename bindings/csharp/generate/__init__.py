"""Writes the protocol's C# types from its JSON Schema."""
