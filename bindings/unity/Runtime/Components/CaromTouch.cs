using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A collision or a trigger's overlap, as one of its two sides sees it.</summary>
    public readonly struct CaromTouch
    {
        /// <summary>The other side's native body, which no longer exists if it was removed.</summary>
        public readonly Body OtherHandle;

        internal CaromTouch(CaromShape shape, CaromShape other, CaromBody otherBody, Body otherHandle, in Moment moment)
        {
            (Shape, Other, OtherBody, OtherHandle) = (shape, other, otherBody, otherHandle);
            (Time, Speed, Impulse) = (moment.Time, moment.Speed, moment.Impulse);
            (Point, Normal) = (moment.Point.ToUnity(), moment.Normal.ToUnity());
        }

        /// <summary>This side's shape.</summary>
        public CaromShape Shape { get; }

        /// <summary>The other side's. Null for a body that was made without components.</summary>
        public CaromShape Other { get; }

        /// <summary>The body of that shape. Null for a static shape that has none.</summary>
        public CaromBody OtherBody { get; }

        /// <summary>World time, in s. That of an entry is exact.</summary>
        public double Time { get; }

        /// <summary>Where they touch, or last did. Zero for a trigger.</summary>
        public Vector3 Point { get; }

        /// <summary>Out of the other side. Zero for a trigger.</summary>
        public Vector3 Normal { get; }

        /// <summary>At which they met, in m/s, if this is an impact.</summary>
        public double Speed { get; }

        /// <summary>In N s, if this is an impact.</summary>
        public double Impulse { get; }
    }

    /// <summary>The numbers of a <see cref="CaromTouch"/>.</summary>
    internal struct Moment
    {
        internal double Time, Speed, Impulse;
        internal Vec3 Point, Normal;
    }

    internal enum Phase
    {
        Enter,
        Stay,
        Exit,
    }
}
