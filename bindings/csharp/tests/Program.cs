#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Delvekit;
using Delvekit.Protocol;

/// <summary>`pipe` answers lines as the other bindings do, `play` plays a bundle, and `check` tests the rest.</summary>
internal static class Program
{
    private static void Main(string[] words)
    {
        // It writes a half as "0,5".
        CultureInfo.CurrentCulture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        CultureInfo.CurrentCulture.NumberFormat.NumberDecimalSeparator = ",";
        Console.SetOut(new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true });
        switch (words[0])
        {
            case "pipe": Pipe(); break;
            case "play": Play(words[1], words[2]); break;
            case "example": Example.Run(); break;
            default: Check(); break;
        }
    }

    /// <summary>Each request goes through its class, and each answer must lose nothing in its own.</summary>
    private static void Pipe()
    {
        using var endpoint = new Endpoint();
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        while (input.ReadLine() is { } line)
        {
            var answer = Json.Parse(endpoint.Exchange(Request.FromJson(Json.Parse(line)).ToString()));
            var typed = Response.FromJson(answer);
            Require(typed is not UnrecognisedResponse, answer.ToString());
            RequireKept(answer, typed.ToJson(), "");
            Console.WriteLine(answer);
        }
    }

    private static void RequireKept(Json given, Json kept, string path)
    {
        Require(given.Items.Count == kept.Items.Count, path);
        for (var at = 0; at < given.Items.Count; at++)
        {
            RequireKept(given.Items[at], kept.Items[at], $"{path}[{at}]");
        }
        foreach (var (key, value) in given.Fields)
        {
            RequireKept(value, kept[key], $"{path}.{key}");
        }
        Require(given.IsObject || given.IsList || Plain(given) == Plain(kept), $"{path}: {given} became {kept}");
    }

    /// <summary>Rust writes a small number with an exponent.</summary>
    private static string Plain(Json value) =>
        !value.IsString && char.IsDigit(value.ToString()[^1]) ? value.AsDecimal().ToString("0.######", CultureInfo.InvariantCulture) : value.ToString();

    /// <summary>Prints each event on a line, and then the save.</summary>
    private static void Play(string bundle, string lineup)
    {
        var start = new BattleStart { Battle = Lineup.FromJson(Json.Parse(lineup)) };
        using var game = Game.Start(Pack.FromBundle(File.ReadAllBytes(bundle)), start, seed: 7);
        var events = new List<GameEvent>(game.Opening.Events);
        while (game.Outcome == null)
        {
            events.AddRange(game.Apply(game.HintAsync().Result).Events);
        }
        events.ForEach(Console.WriteLine);
        Console.WriteLine(game.Save());
    }

    private static void Check()
    {
        const string Odd = "\"\\/\n\u0001骸😀";
        Require(Json.Parse(((Json)Odd).ToString()).AsString() == Odd, "a string comes back");
        foreach (var text in new[] { "", "[1,]", "{\"a\"}", "[1 2]", "nul", "\"\\x\"", "1 1", new string('[', 100_000) })
        {
            Throws<FormatException>(() => Json.Parse(text));
        }
        Require(GameEvent.FromJson(Json.Parse("{\"event\":\"later\"}")) is UnrecognisedEvent, "a later event");

        var faulty = new PackRequest { Files = new() { ["a.toml"] = "pack = { id = 'a', format = 1 }\nskil = 1" } };
        Require(Throws<DelvekitException>(() => _ = new Pack(faulty)).Error.Diagnostics!.Any(it => it.Line == 2), "a fault's line");
        Require(Throws<DelvekitException>(() => Pack.Open("aerna", Language.Ja)).Message.StartsWith("エラー", StringComparison.Ordinal), "a fault in Japanese");

        var ghoul = new Profile { Creature = "ghoul", Id = "g", Stats = { ["dodge"] = 12.5m } };
        var battle = new Lineup { Left = { ghoul }, Right = { new Profile { Creature = "ghoul" } } };
        var game = Game.Start(Pack.Bundled("arena"), new BattleStart { Battle = battle }, ulong.MaxValue);
        Require(game.Opening.OwnIds["left1"] == "g" && game.Lineup().Left[0].Stats["dodge"] == 12.5m, "a unit comes back");
        Require(game.Preview(new AutoCommand()).StoppedAt == Unknown.Roll, "a preview");
        Require(game.Explain("left1", "dodge").Text.Count > 0, "an explanation");
        Require(Throws<DelvekitException>(() => game.Apply(new RetreatCommand())).Error.Code == ErrorCode.Refused, "a refusal");
        Require(game.Act(Json.Object(("do", "end_battle"), ("outcome", "victory"))).Outcome == Outcome.Victory, "an action");
        using (var loaded = Game.Load(game.Save()))
        {
            Require(loaded.Save() == game.Save(), "a save");
        }
        game.Dispose();
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.View());

        using var endpoint = new Endpoint();
        Require(endpoint.Exchange("{\"request\":\"systems\"}\0 and more").Contains("invalid_json"), "a zero");
        Require(endpoint.Send(new OddsRequest { Command = "2D6>=10" }).Flags["success"] == "1/6", "odds");
        Console.WriteLine("checked");
    }

    private static void Require(bool holds, string what)
    {
        if (!holds)
        {
            throw new InvalidOperationException(what);
        }
    }

    private static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"there was no {typeof(T)}");
    }
}
