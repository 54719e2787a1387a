using Carom.Unity;
using UnityEngine;

namespace Carom.Samples
{
    /// <summary>
    /// Put it on an empty object, and it builds a course there: stairs, a coin, a crate to push and a lift. The arrow
    /// keys walk, and the jump key jumps.
    /// </summary>
    public sealed class WalkerGame : MonoBehaviour
    {
        [Tooltip("In m/s.")]
        public float walkSpeed = 4, jumpSpeed = 5;

        private Transform lift;
        private float clock;

        /// <summary>The player.</summary>
        public CaromCharacter Walker { get; private set; }

        /// <summary>Whether the player has been to the top of the stairs.</summary>
        public bool HasCoin { get; private set; }

        private void Awake()
        {
            gameObject.AddComponent<CaromWorld>();
            Cube(new Vector3(0, -0.5f, 0), new Vector3(40, 1, 40));
            for (var step = 1; step <= 5; step++)
            {
                Cube(new Vector3(0, 0.1f * step, 5 + 0.2f * step), new Vector3(3, 0.2f * step, 6 - 0.4f * step));
            }

            var coin = CaromPrimitive.Create(PrimitiveType.Sphere, transform, new Vector3(0, 2, 6), 0.4f * Vector3.one);
            coin.isTrigger = true;
            coin.TriggerEntered += _ =>
            {
                HasCoin = true;
                coin.gameObject.SetActive(false);
            };

            Cube(new Vector3(3, 0.5f, 0), Vector3.one).AddComponent<CaromBody>().mass = 20;

            lift = Cube(new Vector3(-4, 0, 0), new Vector3(3, 0.2f, 3)).transform;
            lift.gameObject.AddComponent<CaromBody>().kind = BodyKind.Kinematic;

            var capsule =
                CaromPrimitive.Create(PrimitiveType.Capsule, transform, Vector3.up, new Vector3(0.6f, 0.9f, 0.6f));
            Walker = capsule.gameObject.AddComponent<CaromCharacter>();
        }

        private void Update()
        {
            var wish = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
            Walker.velocity = walkSpeed * Vector3.ClampMagnitude(wish, 1);
            if (Walker.IsGrounded && Input.GetButtonDown("Jump"))
            {
                Walker.Jump(jumpSpeed);
            }
            // A kinematic body follows its transform, and carries whoever stands on it.
            clock += Time.deltaTime;
            lift.localPosition = new Vector3(-4, 1 - Mathf.Cos(0.5f * clock), 0);
        }

        private GameObject Cube(Vector3 position, Vector3 size) =>
            CaromPrimitive.Create(PrimitiveType.Cube, transform, position, size).gameObject;
    }
}
