using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Puts the <see cref="CaromWheel"/>s below it under the dynamic body on its object. It faces z, or x in a planar
    /// world. The input is read in every frame. The other fields are read when it is made; after that, change <see
    /// cref="Vehicle"/>.
    /// </summary>
    [AddComponentMenu("Carom/Vehicle")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(CaromBody))]
    public sealed class CaromVehicle : CaromComponent, IDriver
    {
        [Tooltip("Against the motion it brakes, and then reverses.")]
        [Range(-1, 1)]
        public float throttle;

        [Range(0, 1)]
        public float brake, handbrake;

        [Tooltip("Left to right.")]
        [Range(-1, 1)]
        public float steering;

        [Tooltip("In N m. Negative for a pull of 0.7 of its weight in first gear.")]
        public double engineTorque = -1;

        [Tooltip("In m/s. Negative for one that suits its size.")]
        public double topSpeed = -1;

        [Tooltip("Whether only scripts change gear.")]
        public bool manual;

        [Tooltip("Turn them off for locked wheels, wheelspin and power slides.")]
        public bool antiLock = true, tractionControl = true, stabilityControl = true;

        [NonSerialized] private Vehicle vehicle;
        [NonSerialized] private Body chassis;
        [NonSerialized] private Session session;
        [NonSerialized] private CaromWheel[] wheels = Array.Empty<CaromWheel>();
        [NonSerialized] private (float, float, float, float) given;

        /// <summary>The vehicle itself, or <c>Vehicle.None</c> while it or its body is disabled.</summary>
        public ref readonly Vehicle Vehicle
        {
            get
            {
                Settle();
                if (!Exists)
                {
                    Withdraw();
                }
                return ref vehicle;
            }
        }

        internal override Stage Stage => Stage.Attachments;

        private bool Exists => session != null && !session.World.IsDisposed && chassis.Exists;

        /// <summary>Makes it again from its fields and its wheels'.</summary>
        public void Rebuild() => Pending.Add(this);

        void IDriver.BeforeStep(double seconds)
        {
            var input = (throttle, brake, handbrake, steering);
            if (input != given && Exists)
            {
                // In Unity's left-handed axes, what Carom calls right is on the left.
                vehicle.Drive(Clamp(throttle, -1), Clamp(brake, 0), Clamp(handbrake, 0), -Clamp(steering, -1));
                given = input;
            }

            static float Clamp(float value, float least) => Mathf.Clamp(value, least, 1);
        }

        void IDriver.AfterStep()
        {
            var states = Exists ? vehicle.Wheels() : default;
            for (var i = 0; i < states.Length; i++)
            {
                wheels[i].Show(states[i], session.IsPlanar);
            }
        }

        internal static double OrAuto(double value) => value < 0 ? Vehicle.Auto : value;

        internal override void Build()
        {
            Withdraw();
            var body = GetComponent<CaromBody>();
            body.Attachments.Add(this);
            wheels = Array.FindAll(GetComponentsInChildren<CaromWheel>(), wheel =>
                wheel.enabled && wheel.Vehicle == this);
            if (!body.Actor.IsPlaced)
            {
                return;
            }
            var home = body.Actor.Session;
            var def = new VehicleDef
            {
                Forward = home.IsPlanar ? (1, 0, 0) : (0, 0, 1),
                EngineTorque = OrAuto(engineTorque),
                TopSpeed = Math.Max(topSpeed, 0),
                Manual = manual,
                AntiLock = antiLock,
                TractionControl = tractionControl,
                StabilityControl = stabilityControl,
            };
            var defs = Array.ConvertAll(wheels, wheel => wheel.Describe(transform, home.IsPlanar));
            vehicle = home.World.AddVehicle(body.Actor.Body, defs, def);
            (session, chassis, given) = (home, body.Actor.Body, default);
            session.Drivers.Add(this);
        }

        internal override void Withdraw()
        {
            if (Exists)
            {
                vehicle.Remove();
            }
            session?.Drivers.Remove(this);
            (vehicle, session) = (Vehicle.None, null);
        }
    }
}
