using static Carom.Arguments;
using static Carom.Defaults;

namespace Carom
{
    /// <summary>A world's settings. <c>new WorldDef()</c> and <c>default</c> hold the defaults.</summary>
    public struct WorldDef
    {
        private CaromWorldDef raw;

        internal WorldDef(in CaromWorldDef raw) => this.raw = raw;

        /// <summary>In m/s². Default (0, -9.81, 0).</summary>
        public Vec3 Gravity
        {
            readonly get => new Vec3(Raw.gravity);
            set => Fill(ref raw).gravity = value.Raw;
        }

        /// <summary>Keeps all motion in the xy plane, and makes shapes flat. Default false.</summary>
        public bool Planar
        {
            readonly get => Raw.planar != 0;
            set => Fill(ref raw).planar = Flag(value);
        }

        /// <summary>Whether piles and jointed bodies that have settled are put to sleep. Default true.</summary>
        public bool Sleep
        {
            readonly get => Raw.sleep != 0;
            set => Fill(ref raw).sleep = Flag(value);
        }

        /// <summary>
        /// How many threads work on a step, the caller's included. Results do not depend on it. Default 1.
        /// </summary>
        public int Threads
        {
            readonly get => (int)Raw.threads;
            set => Fill(ref raw).threads = Count(value, "threads");
        }

        /// <summary>Lasting contacts and joints are solved at least this many times a second. Default 60.</summary>
        public double TickRate
        {
            readonly get => Raw.tick_rate;
            set => Fill(ref raw).tick_rate = value;
        }

        /// <summary>The least number of solver substeps in a tick. Default 4.</summary>
        public int Substeps
        {
            readonly get => (int)Raw.substeps;
            set => Fill(ref raw).substeps = Count(value, "substeps");
        }

        /// <summary>A choice that the processor lacks is an error. Default <c>Best</c>.</summary>
        public Simd Simd
        {
            readonly get => (Simd)Raw.simd;
            set => Fill(ref raw).simd = (uint)value;
        }

        /// <summary>For the elastic weight. Default <c>Mean</c>.</summary>
        public Mix RestitutionMix
        {
            readonly get => (Mix)Raw.restitution_mix;
            set => Fill(ref raw).restitution_mix = (uint)value;
        }

        /// <summary>For friction. Default <c>GeometricMean</c>.</summary>
        public Mix FrictionMix
        {
            readonly get => (Mix)Raw.friction_mix;
            set => Fill(ref raw).friction_mix = (uint)value;
        }

        /// <summary>For resistance to rolling and to spin. Default <c>Max</c>.</summary>
        public Mix ResistanceMix
        {
            readonly get => (Mix)Raw.resistance_mix;
            set => Fill(ref raw).resistance_mix = (uint)value;
        }

        internal readonly CaromWorldDef Raw
        {
            get
            {
                var copy = raw;
                return Fill(ref copy);
            }
        }
    }
}
