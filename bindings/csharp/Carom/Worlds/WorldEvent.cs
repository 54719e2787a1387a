using System;

namespace Carom
{
    /// <summary>Anything that happens but an impact. What its kind does not use is zero, or <c>None</c>.</summary>
    public readonly struct WorldEvent
    {
        private readonly CaromEvent raw;

        internal WorldEvent(World world, in CaromEvent raw)
        {
            this.raw = raw;
            A = new Body(world, raw.a);
            B = new Body(world, raw.b);
            Joint = new Joint(world, raw.joint);
            Field = new Field(world, raw.field);
        }

        /// <summary>World time, in s.</summary>
        public double Time => raw.time;

        /// <summary>Says what the rest means.</summary>
        public EventKind Kind => (EventKind)raw.kind;

        /// <summary>The first body.</summary>
        public readonly Body A;

        /// <summary>The second body.</summary>
        public readonly Body B;

        /// <summary>The joint that broke.</summary>
        public readonly Joint Joint;

        /// <summary>The field entered or left.</summary>
        public readonly Field Field;

        /// <summary>A speed in m/s, an energy in J or a force in N.</summary>
        public double Value => raw.value;

        /// <summary>In a sensor's event, the part of <c>A</c> that senses.</summary>
        public int PartA => (int)raw.part_a;

        /// <summary>In a sensor's event, the part of <c>B</c> that entered first or left last.</summary>
        public int PartB => (int)raw.part_b;

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{Kind} at {Time} s: {A}, {B}");
    }
}
