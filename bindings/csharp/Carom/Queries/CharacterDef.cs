using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>How a character gets about. A new one suits a person.</summary>
    public struct CharacterDef
    {
        private CaromCharacterDef raw;

        /// <summary>Default (0, 1, 0).</summary>
        public Vec3 Up
        {
            readonly get => new Vec3(Raw.up);
            set => Fill(ref raw).up = value.Raw;
        }

        /// <summary>The steepest ground that it stands on, in rad. Default 45 degrees.</summary>
        public double MaxSlope
        {
            readonly get => Raw.max_slope;
            set => Fill(ref raw).max_slope = value;
        }

        /// <summary>The highest step that it walks up, in m. Default 0.3.</summary>
        public double StepHeight
        {
            readonly get => Raw.step_height;
            set => Fill(ref raw).step_height = value;
        }

        /// <summary>The deepest step that it walks down without leaving the ground, in m. Default 0.3.</summary>
        public double SnapDistance
        {
            readonly get => Raw.snap_distance;
            set => Fill(ref raw).snap_distance = value;
        }

        /// <summary>The gap that it keeps from everything, in m. Default 0.01.</summary>
        public double Skin
        {
            readonly get => Raw.skin;
            set => Fill(ref raw).skin = value;
        }

        /// <summary>The most that it pushes a dynamic body with, in N. Default 500.</summary>
        public double PushForce
        {
            readonly get => Raw.push_force;
            set => Fill(ref raw).push_force = value;
        }

        /// <summary>In kg. With one it weighs on its ground, and heavy bodies knock it. Default 0.</summary>
        public double Mass
        {
            readonly get => Raw.mass;
            set => Fill(ref raw).mass = value;
        }

        internal readonly CaromCharacterDef Raw
        {
            get
            {
                var copy = raw;
                return Fill(ref copy);
            }
        }

        private static unsafe ref CaromCharacterDef Fill(ref CaromCharacterDef def)
        {
            if (def.size == 0)
            {
                Library.Require();
                fixed (CaromCharacterDef* pointer = &def)
                {
                    Check(carom_character_def_init(pointer, (uint)sizeof(CaromCharacterDef)));
                }
            }
            return ref def;
        }
    }
}
