using System;

namespace Carom
{
    /// <summary>A body entered or left a sensor.</summary>
    public readonly struct SensorEvent
    {
        private readonly CaromEvent raw;

        internal SensorEvent(World world, in CaromEvent raw)
        {
            this.raw = raw;
            Sensor = new Body(world, raw.a);
            Body = new Body(world, raw.b);
        }

        /// <summary>World time, in s.</summary>
        public double Time => raw.time;

        /// <summary>The sensor.</summary>
        public readonly Body Sensor;

        /// <summary>What entered or left.</summary>
        public readonly Body Body;

        /// <summary>False if it left.</summary>
        public bool Entered => (EventKind)raw.kind == EventKind.SensorEntered;

        /// <summary>The part that senses, numbered as in an <see cref="Impact"/>.</summary>
        public int PartA => (int)raw.part_a;

        /// <summary>The part of the body that entered first or left last.</summary>
        public int PartB => (int)raw.part_b;

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{Body} {(Entered ? "entered" : "left")} {Sensor} at {Time} s");
    }
}
