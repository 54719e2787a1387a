using System;
using Carom.Unity;
using UnityEngine;

namespace Carom.Tests
{
    /// <summary>Builds scenes of components. Their bodies are elastic and have no friction.</summary>
    internal static class Stage
    {
        /// <summary>Unity's transforms hold floats.</summary>
        internal const double Rounding = 1e-6;

        /// <summary>Replaces the scene with one that has only a world.</summary>
        internal static CaromWorld NewScene(float gravity = 0, bool planar = false)
        {
            Player.UnloadScene();
            var world = new GameObject("world").AddComponent<CaromWorld>();
            (world.gravity, world.planar) = (new Vector3(0, -gravity, 0), planar);
            world.gameObject.SetActive(true);
            return world;
        }

        internal static CaromBody Place(
            CaromShape.Form form, Vec3 position, BodyKind kind = BodyKind.Dynamic, Action<CaromBody> prepare = null)
        {
            var body = new GameObject(form.ToString()).AddComponent<CaromBody>();
            body.gameObject.AddComponent<CaromShape>().form = form;
            (body.transform.position, body.kind) = (position.ToUnity(), kind);
            body.material = ScriptableObject.CreateInstance<CaromMaterial>();
            (body.material.elastic, body.material.inelastic, body.material.friction) = (1, 0, 0);
            prepare?.Invoke(body);
            body.gameObject.SetActive(true);
            return body;
        }

        internal static Vec3 Where(this Component component) => component.transform.position.ToCarom();
    }
}
