using System;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>What is about to happen, bit for bit. The world is not changed.</summary>
        /// <param name="duration">How far to look, in s.</param>
        /// <param name="impulses">Given first, in order.</param>
        /// <param name="maxImpacts">Unless zero, it ends at the instant of this many reported impacts.</param>
        /// <param name="reuse">An earlier prediction to write over and return, which spares all allocation.</param>
        public Prediction Predict(
            double duration, ReadOnlySpan<TrialImpulse> impulses = default, int maxImpacts = 0, Prediction reuse = null)
        {
            using var world = Use();
            using var raws = new Scratch<CaromTrialImpulse>(impulses.Length);
            CopyImpulses(impulses, raws.Pointer);
            var most = Count(maxImpacts, nameof(maxImpacts));
            var result = reuse ?? new Prediction();
            using var prediction = result.Use();
            Check(carom_world_predict(world, duration, raws.Pointer, (ulong)impulses.Length, most, prediction));
            result.Fetch(this);
            return result;
        }

        /// <summary>
        /// Plays each shot on its own copy of the world until all is at rest, across threads. The world is not changed.
        /// </summary>
        /// <param name="shots">The impulses to try.</param>
        /// <param name="bodies">Those whose final positions are wanted.</param>
        /// <param name="maxDuration">A shot that has not come to rest after this many seconds ends there.</param>
        /// <param name="firstImpacts">How many of each shot's first impacts to keep.</param>
        /// <param name="firstEvents">How many of each shot's first events to keep.</param>
        /// <param name="events">The kinds of event to keep and count. The default is every kind.</param>
        /// <param name="stop">What else ends a shot.</param>
        /// <param name="threads">The caller's included. Zero uses the world's own.</param>
        public ShotSearch SearchShots(
            ReadOnlySpan<TrialImpulse> shots,
            ReadOnlySpan<Body> bodies = default,
            double maxDuration = 60,
            int firstImpacts = 4,
            int firstEvents = 4,
            EventKinds events = default,
            StopWhen stop = default,
            int threads = 0)
        {
            using var world = Use();
            CaromSearchDef def;
            Check(carom_search_def_init(&def, (uint)sizeof(CaromSearchDef)));
            (def.max_duration, def.threads, def.events) = (maxDuration, Count(threads, nameof(threads)), (uint)events);
            def.first_impacts = Count(firstImpacts, nameof(firstImpacts));
            def.first_events = Count(firstEvents, nameof(firstEvents));
            var when = stop.RawFor(this);
            using var raws = new Scratch<CaromTrialImpulse>(shots.Length);
            using var ids = new Scratch<ulong>(bodies.Length);
            CopyImpulses(shots, raws.Pointer);
            CopyIds(bodies, ids.Pointer);
            var search = new ShotSearch(this, shots.Length, bodies.Length, firstImpacts, firstEvents);
            search.Fill(world, &def, &when, raws.Pointer, ids.Pointer);
            return search;
        }

        private void CopyImpulses(ReadOnlySpan<TrialImpulse> impulses, CaromTrialImpulse* raws)
        {
            for (var i = 0; i < impulses.Length; i++)
            {
                raws[i] = impulses.At(i).RawFor(this);
            }
        }
    }
}
