using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// The impacts and paths of a stretch of a world's future, from <see cref="World.Predict"/>. Later changes to the
    /// world do not reach it. Dispose it to free its memory at once; otherwise the collector does.
    /// </summary>
    public sealed unsafe class Prediction : IDisposable
    {
        private readonly PredictionHandle handle = new PredictionHandle();
        private Impact[] impacts;
        private WorldEvent[] events;
        private Vec3[] line;
        private int impactCount, eventCount;

        internal Prediction() { }

        /// <summary>The world that it was made from, to which its bodies belong.</summary>
        public World World { get; private set; }

        /// <summary>The world time at which it starts, in s.</summary>
        public double StartTime { get; private set; }

        /// <summary>
        /// How far it reaches, in s: as far as was asked, or to its last impact if their number ended it.
        /// </summary>
        public double Duration { get; private set; }

        /// <summary>In time order, with world times. Reusing the prediction writes over the span.</summary>
        public Span<Impact> Impacts => new Span<Impact>(impacts, 0, impactCount);

        /// <summary>The other events, likewise.</summary>
        public Span<WorldEvent> Events => new Span<WorldEvent>(events, 0, eventCount);

        /// <summary>
        /// A body as it will be <c>time</c> seconds after the start, from zero to <see cref="Duration"/>. One that has
        /// vanished stays where it did.
        /// </summary>
        public BodyState StateAt(Body body, double time)
        {
            using var prediction = Use();
            CaromBodyState raw;
            Check(carom_prediction_get_state(prediction, World.IdOf(body), time, &raw, (uint)sizeof(CaromBodyState)));
            return new BodyState(raw);
        }

        /// <summary>Where a body's origin will be <c>time</c> seconds after the start, in m.</summary>
        public Vec3 PositionAt(Body body, double time) => StateAt(body, time).Position;

        /// <summary>
        /// An aim line: the corners of a line that stays within <c>tolerance</c> metres of the course of a body's
        /// origin. Every impact is a corner, exactly. The next call of this method writes over the span.
        /// </summary>
        public Span<Vec3> Line(Body body, double tolerance = 0.001)
        {
            using var prediction = Use();
            var id = World.IdOf(body);
            ulong room, count;
            Check(carom_prediction_get_line(prediction, id, tolerance, null, 0, &room));
            var points = Buffers.Reserve(ref line, (int)room);
            fixed (Vec3* first = points)
            {
                Check(carom_prediction_get_line(prediction, id, tolerance, (CaromVec3*)first, room, &count));
            }
            return points.Slice(0, (int)count);
        }

        /// <summary>Frees it. Sampling or reusing it then throws <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease Use() => new Lease(handle, nameof(Prediction));

        /// <summary>Takes up what <c>world</c> has just written into the native prediction.</summary>
        internal void Fetch(World world)
        {
            using var prediction = Use();
            double start, duration;
            Check(carom_prediction_get_start_time(prediction, &start));
            Check(carom_prediction_get_duration(prediction, &duration));
            (World, StartTime, Duration) = (world, start, duration);
            FetchImpacts(prediction);
            FetchEvents(prediction);
        }

        private void FetchImpacts(IntPtr prediction)
        {
            var size = (uint)sizeof(CaromImpact);
            ulong room, count;
            Check(carom_prediction_get_impacts(prediction, null, size, 0, &room));
            using var raws = new Scratch<CaromImpact>((int)room);
            Check(carom_prediction_get_impacts(prediction, raws.Pointer, size, room, &count));
            var found = Buffers.Reserve(ref impacts, (int)Math.Min(room, count));
            for (var i = 0; i < found.Length; i++)
            {
                found[i] = new Impact(World, raws.Pointer[i]);
            }
            impactCount = found.Length;
        }

        private void FetchEvents(IntPtr prediction)
        {
            var size = (uint)sizeof(CaromEvent);
            ulong room, count;
            Check(carom_prediction_get_events(prediction, null, size, 0, &room));
            using var raws = new Scratch<CaromEvent>((int)room);
            Check(carom_prediction_get_events(prediction, raws.Pointer, size, room, &count));
            var found = Buffers.Reserve(ref events, (int)Math.Min(room, count));
            for (var i = 0; i < found.Length; i++)
            {
                found[i] = new WorldEvent(World, raws.Pointer[i]);
            }
            eventCount = found.Length;
        }
    }
}
