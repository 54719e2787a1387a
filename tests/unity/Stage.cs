using System;
using System.Linq;
using Carom.Unity;
using UnityEngine;

namespace Carom.Tests
{
    /// <summary>
    /// Builds scenes of components. Their bodies are elastic and have no friction, unless they are dull.
    /// </summary>
    internal static class Stage
    {
        /// <summary>Unity's transforms hold floats.</summary>
        internal const double Rounding = 1e-6;

        /// <summary>Runs each test in both orders of messages. It must leave nothing in the console.</summary>
        [AroundEachTest]
        private static void InBothOrders(Action test)
        {
            foreach (var isReversed in new[] { false, true })
            {
                Player.UnloadScene();
                Debug.Errors.Clear();
                Input.Held.Clear();
                Physics.Ignored.Clear();
                Physics2D.Ignored.Clear();
                Player.IsReversed = isReversed;
                try
                {
                    test();
                }
                finally
                {
                    Player.UnloadScene();
                    Expect.True(Debug.Errors.Count == 0, string.Join("\n", Debug.Errors.Take(1)));
                }
            }
        }

        /// <summary>Replaces the scene with one that has only a world.</summary>
        internal static CaromWorld NewScene(float gravity = 0, bool planar = false)
        {
            Player.UnloadScene();
            var world = new GameObject("world").AddComponent<CaromWorld>();
            (world.gravity, world.planar) = (new Vector3(0, -gravity, 0), planar);
            return world;
        }

        /// <summary>A shape with no body of its own.</summary>
        internal static CaromShape Collider(CaromShape.Form form, Vec3 position, Component parent =
            null, Vec3? scale = null)
        {
            var shape = new GameObject(form.ToString()).AddComponent<CaromShape>();
            shape.transform.SetParent(parent?.transform, false);
            (shape.form, shape.transform.localPosition) = (form, position.ToUnity());
            shape.transform.localScale = (scale ?? (1, 1, 1)).ToUnity();
            return shape;
        }

        /// <summary>It is filled in while it is inactive, as a prefab is.</summary>
        internal static CaromBody Place(
            CaromShape.Form form, Vec3 position, BodyKind kind = BodyKind.Dynamic, Action<CaromBody> prepare = null)
        {
            var holder = new GameObject(form.ToString());
            holder.SetActive(false);
            var body = holder.AddComponent<CaromBody>();
            holder.AddComponent<CaromShape>().form = form;
            (body.transform.position, body.kind) = (position.ToUnity(), kind);
            body.material = ScriptableObject.CreateInstance<CaromMaterial>();
            (body.material.elastic, body.material.inelastic, body.material.friction) = (1, 0, 0);
            prepare?.Invoke(body);
            holder.SetActive(true);
            return body;
        }

        internal static void Dull(CaromBody body) => body.material = null;

        /// <summary>The corner of a unit cube, whose volume is a sixth.</summary>
        internal static Mesh Corner() => new Mesh
        {
            vertices = new[] { Vector3.zero, Vector3.right, Vector3.up, Vector3.forward },
            triangles = new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 },
        };

        internal static void Play(double seconds, int rate = 60)
        {
            for (var frame = 0; frame < Math.Round(seconds * rate); frame++)
            {
                Player.Frame(1f / rate);
            }
        }

        /// <summary>The next frame logs one error, which has these words.</summary>
        internal static void Logs(string words)
        {
            Player.Frame(0);
            Expect.True(Debug.Errors.Count == 1 && Debug.Errors[0].Message.Contains(words), $"nothing says `{words}`");
            Debug.Errors.Clear();
        }

        internal static Vec3 Where(this Component component) => component.transform.position.ToCarom();

        internal static CaromShape Shape(this CaromBody body) => body.GetComponent<CaromShape>();

        /// <summary>What a ray meets on its way down from a height of 100 m.</summary>
        internal static CaromHit Under(this CaromWorld world, float x, float z)
        {
            world.Raycast(new Vector3(x, 100, z), -Vector3.up, out var hit);
            return hit;
        }
    }
}
