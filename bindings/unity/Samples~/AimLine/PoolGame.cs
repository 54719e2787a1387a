using Carom.Unity;
using UnityEngine;

namespace Carom.Samples
{
    /// <summary>
    /// Put it on an empty object, and it builds a pool table there. Left and right aim, up and down set the power, and
    /// the jump key shoots.
    /// </summary>
    public sealed class PoolGame : MonoBehaviour
    {
        private const float Length = 2.54f, Width = 1.27f, Ball = 0.057f, Cushion = 0.1f, Pocket = 0.12f;
        private const float BallMass = 0.17f;

        [Tooltip("From the x axis, in degrees.")]
        public float angle;

        [Tooltip("Of the cue ball, in m/s.")]
        public float speed = 4;

        private AimLine aim;

        /// <summary>How many balls have gone down, not counting the cue ball.</summary>
        public int Potted { get; private set; }

        private static Vector3 HeadSpot => new Vector3(-Length / 4, Ball / 2, 0);

        private static CaromMaterial Stuff(double restitution, double friction, double rolling)
        {
            var made = ScriptableObject.CreateInstance<CaromMaterial>();
            (made.elastic, made.inelastic, made.friction, made.rollingResistance) =
                (restitution, 1 - restitution, friction, rolling);
            return made;
        }

        private void Awake()
        {
            var world = gameObject.AddComponent<CaromWorld>();
            var (resin, cloth, rubber) = (Stuff(0.95, 0.06, 0), Stuff(0.3, 0.2, 0.01), Stuff(0.8, 0.2, 0));
            Block(new Vector3(0, -0.05f, 0), new Vector3(Length + 2 * Cushion, 0.1f, Width + 2 * Cushion), cloth);
            foreach (var side in new[] { -0.5f, 0.5f })
            {
                Block(new Vector3(side * (Length + Cushion), 0.04f, 0), new Vector3(Cushion, 0.08f, Width), rubber);
                Block(new Vector3(0, 0.04f, side * (Width + Cushion)), new Vector3(Length, 0.08f, Cushion), rubber);
                foreach (var along in new[] { -0.5f, 0, 0.5f })
                {
                    var place = new Vector3(along * Length, 0, side * Width);
                    var pocket = CaromPrimitive.Create(PrimitiveType.Sphere, transform, place, Pocket * Vector3.one);
                    pocket.isTrigger = true;
                    pocket.TriggerEntered += touch => Pot(touch.OtherBody);
                }
            }
            for (var row = 0; row < 5; row++)
            {
                for (var k = 0; k <= row; k++)
                {
                    AddBall(new Vector3(Length / 4 + 0.87f * Ball * row, Ball / 2, 1.002f * Ball * (k - row / 2f)),
                        resin);
                }
            }
            aim = gameObject.AddComponent<AimLine>();
            aim.ball = AddBall(HeadSpot, resin);
            GetComponent<LineRenderer>().widthMultiplier = 0.005f;
            // A ball meets the cloth and the cushions by their own numbers, and not by a mix with its own.
            foreach (var table in new[] { world.MaterialOf(cloth), world.MaterialOf(rubber) })
            {
                world.World.SetPairMaterial(world.MaterialOf(resin), table, table);
            }
        }

        private void Update()
        {
            angle += 45 * Input.GetAxis("Horizontal") * Time.deltaTime;
            speed = Mathf.Clamp(speed + 3 * Input.GetAxis("Vertical") * Time.deltaTime, 0.2f, 8);
            aim.impulse = Quaternion.AngleAxis(angle, Vector3.up) * new Vector3(BallMass * speed, 0, 0);
            aim.enabled = GetComponent<LineRenderer>().enabled = aim.ball.Body.Resting;
            if (aim.enabled && Input.GetButtonDown("Jump"))
            {
                aim.Shoot();
            }
        }

        private void Block(Vector3 position, Vector3 size, CaromMaterial stuff) =>
            CaromPrimitive.Create(PrimitiveType.Cube, transform, position, size).material = stuff;

        private CaromBody AddBall(Vector3 position, CaromMaterial resin)
        {
            var ball = CaromPrimitive.Create(PrimitiveType.Sphere, transform, position, Ball * Vector3.one);
            var body = ball.gameObject.AddComponent<CaromBody>();
            (body.material, body.mass) = (resin, BallMass);
            return body;
        }

        private void Pot(CaromBody ball)
        {
            if (ball == aim.ball)
            {
                ball.Teleport(transform.TransformPoint(HeadSpot));
                (ball.Body.Velocity, ball.Body.AngularVelocity) = (default, default);
            }
            else
            {
                ball.gameObject.SetActive(false);
                Potted++;
            }
        }
    }
}
