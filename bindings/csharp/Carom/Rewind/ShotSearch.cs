using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>How each shot of <see cref="World.SearchShots"/> ended, by its index.</summary>
    public sealed unsafe class ShotSearch
    {
        /// <summary>Keeps the largest table under the 2 GiB that an array may take on Mono.</summary>
        private const long MostElements = 1 << 24;

        private readonly World world;
        private readonly int bodyCount, firstImpacts, firstEvents;
        private readonly CaromShotOutcome[] outcomes;
        private readonly Vec3[] positions;
        private readonly CaromImpact[] impacts;
        private readonly CaromEvent[] events;

        internal ShotSearch(World world, int shots, int bodyCount, int firstImpacts, int firstEvents)
        {
            if ((long)shots * Math.Max(bodyCount, Math.Max(firstImpacts, firstEvents)) > MostElements)
            {
                throw new LimitException($"a table of results would pass the limit of {MostElements} elements");
            }
            (this.world, this.bodyCount) = (world, bodyCount);
            (this.firstImpacts, this.firstEvents) = (firstImpacts, firstEvents);
            outcomes = new CaromShotOutcome[shots];
            positions = new Vec3[shots * bodyCount];
            impacts = new CaromImpact[shots * firstImpacts];
            events = new CaromEvent[shots * firstEvents];
        }

        /// <summary>How many shots were played.</summary>
        public int Count => outcomes.Length;

        /// <summary>From a shot to its end, in s.</summary>
        public double Duration(int shot) => outcomes[shot].duration;

        /// <summary>What ended a shot: rest, running out of time, or an impact or event that was to stop it.</summary>
        public StopReason Reason(int shot) => (StopReason)outcomes[shot].reason;

        /// <summary>How many impacts a shot had, kept or not.</summary>
        public int ImpactCount(int shot) => (int)outcomes[shot].impact_count;

        /// <summary>How many events of the chosen kinds a shot had, kept or not.</summary>
        public int EventCount(int shot) => (int)outcomes[shot].event_count;

        /// <summary>Where each of the search's bodies ended, in m. One that vanished is where it did.</summary>
        public Span<Vec3> Positions(int shot) => (uint)shot < (uint)Count
            ? new Span<Vec3>(positions, shot * bodyCount, bodyCount)
            : throw new IndexOutOfRangeException();

        /// <summary>A new array of a shot's first impacts, with world times.</summary>
        public Impact[] Impacts(int shot)
        {
            var found = new Impact[Math.Min(ImpactCount(shot), firstImpacts)];
            for (var i = 0; i < found.Length; i++)
            {
                found[i] = new Impact(world, impacts[shot * firstImpacts + i]);
            }
            return found;
        }

        /// <summary>A new array of a shot's first events, with world times.</summary>
        public WorldEvent[] Events(int shot)
        {
            var found = new WorldEvent[Math.Min(EventCount(shot), firstEvents)];
            for (var i = 0; i < found.Length; i++)
            {
                found[i] = new WorldEvent(world, events[shot * firstEvents + i]);
            }
            return found;
        }

        internal void Fill(IntPtr raw, CaromSearchDef* def, CaromStopDef* stop, CaromTrialImpulse* shots, ulong* bodies)
        {
            fixed (Vec3* positionRows = positions)
            fixed (CaromShotOutcome* outcomeRows = outcomes)
            fixed (CaromImpact* impactRows = impacts)
            fixed (CaromEvent* eventRows = events)
            {
                Check(carom_world_search_shots(
                    raw, def, stop, shots, (ulong)Count, bodies, (ulong)bodyCount, (CaromVec3*)positionRows,
                    outcomeRows, (uint)sizeof(CaromShotOutcome),
                    impactRows, (uint)sizeof(CaromImpact),
                    eventRows, (uint)sizeof(CaromEvent)));
            }
        }
    }
}
