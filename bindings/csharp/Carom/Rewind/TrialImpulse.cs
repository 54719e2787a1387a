using static Carom.Arguments;

namespace Carom
{
    /// <summary>An impulse to try in a prediction or a search, as <see cref="Body.ApplyImpulse"/> gives it.</summary>
    public readonly struct TrialImpulse
    {
        /// <summary>Strikes a dynamic body.</summary>
        /// <param name="body">The one struck.</param>
        /// <param name="impulse">In N s.</param>
        /// <param name="point">In the world's frame, in m. Null is the centre of mass.</param>
        public TrialImpulse(Body body, Vec3 impulse, Vec3? point = null) =>
            (Body, Impulse, Point) = (body, impulse, point);

        /// <summary>The one struck.</summary>
        public readonly Body Body;

        /// <summary>In N s.</summary>
        public Vec3 Impulse { get; }

        /// <summary>In the world's frame, in m. Null is the centre of mass.</summary>
        public Vec3? Point { get; }

        internal CaromTrialImpulse RawFor(World world) => new CaromTrialImpulse
        {
            body = world.IdOf(Body),
            impulse = Impulse.Raw,
            point = Point.GetValueOrDefault().Raw,
            at_point = Flag(Point.HasValue),
        };
    }
}
