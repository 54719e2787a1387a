using Carom.Unity;
using UnityEngine;

namespace Carom.Samples
{
    /// <summary>
    /// Put it on an empty object, and it builds a car there, with a ramp and a wall of crates ahead. The arrow keys
    /// drive, and the jump key is the handbrake.
    /// </summary>
    public sealed class CarGame : MonoBehaviour
    {
        private const float WheelRadius = 0.35f;

        /// <summary>The player's.</summary>
        public CaromVehicle Car { get; private set; }

        private void Awake()
        {
            gameObject.AddComponent<CaromWorld>();
            Cube(transform, new Vector3(0, -0.5f, 0), new Vector3(600, 1, 600));
            Cube(transform, new Vector3(0, 0.3f, 30), new Vector3(6, 0.2f, 8)).transform.localRotation =
                Quaternion.AngleAxis(-6, Vector3.right);
            for (var k = 0; k < 12; k++)
            {
                var place = new Vector3(1.05f * (k % 4 - 1.5f), 0.5f + k / 4, 60);
                Cube(transform, place, Vector3.one).AddComponent<CaromBody>().mass = 15;
            }

            // The chassis itself has no scale, so that its wheels stay round.
            var chassis = Child(transform, "Car", new Vector3(0, 0.6f, 0));
            Cube(chassis, Vector3.zero, new Vector3(1.7f, 0.5f, 4));
            Cube(chassis, new Vector3(0, 0.45f, -0.3f), new Vector3(1.5f, 0.4f, 1.8f));
            chassis.gameObject.AddComponent<CaromBody>().mass = 1200;
            Car = chassis.gameObject.AddComponent<CaromVehicle>();
            foreach (var side in new[] { -0.9f, 0.9f })
            {
                AddWheel(chassis, new Vector3(side, -0.25f, 1.3f));
                AddWheel(chassis, new Vector3(side, -0.25f, -1.3f));
            }
        }

        private void Update()
        {
            Car.throttle = Input.GetAxis("Vertical");
            Car.steering = Input.GetAxis("Horizontal");
            Car.handbrake = Input.GetButton("Jump") ? 1 : 0;
        }

        private static void AddWheel(Transform chassis, Vector3 position)
        {
            var wheel = Child(chassis, "Wheel", position).gameObject.AddComponent<CaromWheel>();
            var size = new Vector3(2 * WheelRadius, 0.12f, 2 * WheelRadius);
            var tyre = CaromPrimitive.Create(PrimitiveType.Cylinder, wheel.transform, Vector3.zero, size);
            tyre.transform.localRotation = Quaternion.AngleAxis(90, Vector3.forward);
            (wheel.radius, wheel.visual) = (WheelRadius, tyre.transform);
            DestroyImmediate(tyre);
        }

        private static Transform Child(Transform parent, string name, Vector3 position)
        {
            var child = new GameObject(name).transform;
            child.SetParent(parent, false);
            child.localPosition = position;
            return child;
        }

        private static GameObject Cube(Transform parent, Vector3 position, Vector3 size) =>
            CaromPrimitive.Create(PrimitiveType.Cube, parent, position, size).gameObject;
    }
}
