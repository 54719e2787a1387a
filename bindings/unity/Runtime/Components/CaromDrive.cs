using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>What acts on one coordinate of a joint. Angles are in degrees, and lengths in m.</summary>
    [Serializable]
    public class CaromDrive
    {
        public bool useLimit;
        public double lower, upper;

        public bool useMotor;

        [Tooltip("In degrees or metres a second.")]
        public double motorSpeed;

        [Tooltip("The most that it exerts, in N or N m.")]
        [Min(0)]
        public double motorForce = 100;

        public bool useSpring;

        [Tooltip("In N/m, or N m for each radian.")]
        [Min(0)]
        public double stiffness = 100;

        [Tooltip("In N s/m, or N m s for each radian.")]
        [Min(0)]
        public double damping;

        [Tooltip("Where the spring is slack.")]
        public double rest;

        [Tooltip("The most with which it resists moving, in N or N m. On a wheel it is the brake.")]
        [Min(0)]
        public double friction;

        /// <summary>A wheel's motor turns, though its limit and spring travel.</summary>
        internal Drive ToCarom(bool turns, bool motorTurns)
        {
            var (unit, motorUnit) = (turns ? Conversions.Degree : 1, motorTurns ? Conversions.Degree : 1);
            return new Drive
            {
                Limit = useLimit ? (lower * unit, upper * unit) : null,
                Motor = useMotor ? (motorSpeed * motorUnit, motorForce) : null,
                Spring = useSpring ? (stiffness, damping, rest * unit) : null,
                Friction = friction > 0 ? friction : null,
            };
        }
    }

    /// <summary>One of the six axes of a joint.</summary>
    [Serializable]
    public sealed class CaromAxis : CaromDrive
    {
        [Tooltip("If not, it is free but for what acts on it.")]
        public bool locked = true;
    }
}
