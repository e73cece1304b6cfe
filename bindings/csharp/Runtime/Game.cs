#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading.Tasks;
using Delvekit.Protocol;

namespace Delvekit
{
    /// <summary>A game in play. Whatever fails throws a <see cref="DelvekitException"/>.</summary>
    public sealed class Game : IDisposable
    {
        private readonly Endpoint endpoint = new Endpoint();

        private Game(Language language, Func<Endpoint, Report> begin)
        {
            try
            {
                endpoint.Send(new LangRequest { Lang = language });
                Opening = begin(endpoint);
            }
            catch
            {
                endpoint.Dispose();
                throw;
            }
        }

        /// <summary>What led to the first decision. It is empty for a game that was loaded.</summary>
        public Report Opening { get; }

        /// <summary>How the game ended, once it has.</summary>
        public Outcome? Outcome => View().View.Outcome;

        /// <summary>By default it is the pack's first dungeon or encounter, from a random seed.</summary>
        public static Game Start(Pack pack, Start? start = null, ulong? seed = null, Language language = Language.En) =>
            new Game(language, endpoint =>
            {
                endpoint.Send(pack.Origin);
                return endpoint.Send(new LooseStart(start, seed)).Report;
            });

        /// <summary>Opens a save, which holds its own pack.</summary>
        public static Game Load(string save, Language language = Language.En) =>
            new Game(language, endpoint =>
            {
                endpoint.Send(new LoadRequest { Save = save });
                return new Report();
            });

        /// <summary>Sends any request of the protocol.</summary>
        public TResponse Send<TResponse>(IRequest<TResponse> request) where TResponse : Response => endpoint.Send(request);

        /// <summary>All that a player can see, with the names of everything in it.</summary>
        public Screen View() => Send(new ViewRequest()).Screen;

        /// <summary>Every legal command, with words for its button.</summary>
        public List<Choice> Commands() => Send(new CommandsRequest()).Commands;

        public Report Apply(Command command) => Send(new ApplyRequest { Command = command }).Report;

        /// <summary>What <see cref="Apply"/> would return, up to the first roll, draw or reveal.</summary>
        public Report Preview(Command command) => Send(new PreviewRequest { Command = command }).Report;

        /// <summary>Runs any action: an object, or a string of TOML.</summary>
        public Report Act(Json action) => Send(new ActRequest { Action = action }).Report;

        /// <summary>Why a stat is what it is. <paramref name="unit"/> is such as <c>left1</c>, or <c>party</c>.</summary>
        public ExplainResponse Explain(string unit, string stat) =>
            Send(new ExplainRequest { Whom = unit == "party" ? new PartyWhom() : new UnitWhom { Unit = unit }, Stat = stat });

        /// <summary>The command that a bot would give.</summary>
        public Command Hint(BotKind bot = BotKind.Search) => Send(new HintRequest { Bot = bot }).Choice.Command;

        /// <summary>The same, worked out on another thread from a copy of the game as it is now.</summary>
        public Task<Command> HintAsync(BotKind bot = BotKind.Search)
        {
            var saved = endpoint.Exchange(new SaveRequest().ToString());
            return Task.Run(() =>
            {
                using var copy = Load(Json.Parse(saved)["save"].ToString());
                return copy.Hint(bot);
            });
        }

        /// <summary>Takes the last command back, and returns it.</summary>
        public Command Undo() => Send(new UndoRequest()).Choice.Command;

        /// <summary>The units as they leave the battle, in the shape that starts one.</summary>
        public Lineup Lineup() => Send(new LineupRequest()).Lineup;

        /// <summary>The game as a document, which any delvekit opens.</summary>
        public string Save() => Send(new SaveRequest()).Save.ToString();

        public void Dispose() => endpoint.Dispose();

        /// <summary>A binding fills in what a <c>start</c> lacks, which the schema does not say.</summary>
        private sealed class LooseStart : IRequest<StartResponse>
        {
            private readonly Json json;

            internal LooseStart(Start? start, ulong? seed) => json = Json.Object(
                ("request", "start"),
                ("start", start?.ToJson()),
                ("seed", seed?.ToString(CultureInfo.InvariantCulture)));

            public Json ToJson() => json;
        }
    }
}
