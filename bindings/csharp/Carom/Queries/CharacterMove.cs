using System;

namespace Carom
{
    /// <summary>How a character will be at the end of its move.</summary>
    public readonly struct CharacterMove
    {
        private readonly CaromCharacterMove raw;

        internal CharacterMove(World world, in CaromCharacterMove raw)
        {
            this.raw = raw;
            Ground = new Body(world, raw.ground);
            Wall = new Body(world, raw.wall);
            Ceiling = new Body(world, raw.ceiling);
            CrushedBy = new Body(world, raw.crushed_by);
            StruckBy = new Body(world, raw.struck_by);
        }

        /// <summary>Of its origin, in m.</summary>
        public Vec3 Position => new Vec3(raw.position);

        /// <summary>The one asked for, less what walls, the ground and ceilings stopped, in m/s.</summary>
        public Vec3 Velocity => new Vec3(raw.velocity);

        /// <summary>What it stands on; none in the air, or on a slope that is too steep.</summary>
        public readonly Body Ground;

        /// <summary>Out of that ground.</summary>
        public Vec3 GroundNormal => new Vec3(raw.ground_normal);

        /// <summary>At which the ground that it started on carried it, in m/s.</summary>
        public Vec3 GroundVelocity => new Vec3(raw.ground_velocity);

        /// <summary>By which that ground turned it about its up, in rad.</summary>
        public double Turn => raw.turn;

        /// <summary>The last body that stopped or deflected its level motion, if any.</summary>
        public readonly Body Wall;

        /// <summary>Out of that body.</summary>
        public Vec3 WallNormal => new Vec3(raw.wall_normal);

        /// <summary>The body that stopped its rise, if any.</summary>
        public readonly Body Ceiling;

        /// <summary>The body that presses into it where it has no room to give way, if any.</summary>
        public readonly Body CrushedBy;

        /// <summary>The last body that knocked it in this move, if any.</summary>
        public readonly Body StruckBy;

        /// <summary>The level velocity that blows have left it with, in m/s. The library keeps it.</summary>
        public Vec3 Knock => new Vec3(raw.knock);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"at {Position} on {Ground}");
    }
}
