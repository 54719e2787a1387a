using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A material as an asset. A world reads it once, when a body first uses it.</summary>
    [CreateAssetMenu(menuName = "Carom/Material")]
    public sealed class CaromMaterial : ScriptableObject
    {
        [Tooltip("Weight of the approach speed that is returned. Its share of the three is the restitution.")]
        [Min(0)]
        public double elastic;

        [Tooltip("Weight of the approach speed that is lost with momentum kept.")]
        [Min(0)]
        public double inelastic = 1;

        [Tooltip("Weight of the motion along the normal that is given to the air.")]
        [Min(0)]
        public double heat;

        [Tooltip("Coulomb coefficient.")]
        [Min(0)]
        public double friction = 0.5;

        [Tooltip("Torque against rolling, over normal force times radius.")]
        [Min(0)]
        public double rollingResistance;

        [Tooltip("In kg per cubic metre, or per square metre in a planar world.")]
        [Min(0)]
        public double density = 1000;

        [Tooltip("Points by rising speed of approach, which replace the elastic weight's share.")]
        public CurvePoint[] restitutionCurve = Array.Empty<CurvePoint>();

        [Tooltip("Points by rising speed of slip, which replace the friction. Lasting contact uses the first.")]
        public CurvePoint[] frictionCurve = Array.Empty<CurvePoint>();

        /// <summary>A coefficient's value at one speed.</summary>
        [Serializable]
        public struct CurvePoint
        {
            [Tooltip("In metres a second.")]
            [Min(0)]
            public double speed;

            [Tooltip("The coefficient at that speed.")]
            [Min(0)]
            public double value;
        }

        internal MaterialDef Def => new MaterialDef
        {
            Elastic = elastic,
            Inelastic = inelastic,
            Heat = heat,
            Friction = friction,
            RollingResistance = rollingResistance,
            Density = density,
            RestitutionCurve = Array.ConvertAll(restitutionCurve, point => (point.speed, point.value)),
            FrictionCurve = Array.ConvertAll(frictionCurve, point => (point.speed, point.value)),
        };
    }
}
