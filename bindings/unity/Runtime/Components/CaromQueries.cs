using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>What a cast met.</summary>
    public readonly struct CaromHit
    {
        /// <summary>The same in doubles, with the native body, the material and the triangle.</summary>
        public readonly Hit Exact;

        internal CaromHit(CaromWorld world, in Hit hit) =>
            (Exact, Shape, Body) = (hit, world.ShapeOf(hit.Body, hit.Part), world.ComponentOf(hit.Body));

        /// <summary>Null for a body that was made without components.</summary>
        public CaromShape Shape { get; }

        /// <summary>The body of that shape. Null for a static shape that has none.</summary>
        public CaromBody Body { get; }

        /// <summary>How far the cast went, in m.</summary>
        public float Distance => (float)Exact.Distance;

        /// <summary>Where it touched.</summary>
        public Vector3 Point => Exact.Point.ToUnity();

        /// <summary>Out of the shape.</summary>
        public Vector3 Normal => Exact.Normal.ToUnity();
    }

    /// <summary>
    /// Casts and overlaps with the names and defaults of Unity's <c>Physics</c>. A cast passes through whatever it
    /// starts in. A <c>Query</c> makes the ray or point a ball, a box, a capsule or any shape.
    /// </summary>
    public static class CaromQueries
    {
        private const float Endless = float.PositiveInfinity;
        private const int Usual = Physics.DefaultRaycastLayers;

        /// <summary>The first shape along a ray.</summary>
        public static bool Raycast(
            this CaromWorld world, Vector3 origin, Vector3 direction, out CaromHit hit,
            float maxDistance = Endless, int layerMask = Usual, bool triggers = true) =>
            world.Cast(default, origin, direction, out hit, maxDistance, layerMask, triggers);

        /// <summary>The first shape that a ball meets.</summary>
        public static bool SphereCast(
            this CaromWorld world, Vector3 origin, float radius, Vector3 direction, out CaromHit hit,
            float maxDistance = Endless, int layerMask = Usual, bool triggers = true) =>
            world.Cast(new Query { Radius = radius }, origin, direction, out hit, maxDistance, layerMask, triggers);

        /// <summary>The first shape that a query meets.</summary>
        public static bool Cast(
            this CaromWorld world, Query query, Vector3 origin, Vector3 direction, out CaromHit hit,
            float maxDistance = Endless, int layerMask = Usual, bool triggers = true)
        {
            var (session, seeing) = (world.Settled, Seeing(query, layerMask, triggers));
            var (from, along) = (origin.ToCarom(session.IsPlanar), direction.ToCarom(session.IsPlanar));
            var isFound = session.World.Cast(from, along, out var first, maxDistance, seeing);
            if (isFound && first.Distance == 0)
            {
                var beyond = Beyond(session.World.CastAll(from, along, maxDistance, seeing));
                (isFound, first) = beyond.IsEmpty ? (false, default) : (true, beyond[0]);
            }
            hit = isFound ? new CaromHit(world, first) : default;
            return isFound;
        }

        /// <summary>Fills <c>hits</c> with the first on each body, nearest first. <c>default</c> is a ray.</summary>
        public static void CastAll(
            this CaromWorld world, Query query, Vector3 origin, Vector3 direction, List<CaromHit> hits,
            float maxDistance = Endless, int layerMask = Usual, bool triggers = true)
        {
            var (session, seeing) = (world.Settled, Seeing(query, layerMask, triggers));
            var (from, along) = (origin.ToCarom(session.IsPlanar), direction.ToCarom(session.IsPlanar));
            Fill(world, hits, Beyond(session.World.CastAll(from, along, maxDistance, seeing)));
        }

        /// <summary>Fills <c>hits</c> with one for each body that a ball overlaps.</summary>
        public static void OverlapSphere(
            this CaromWorld world, Vector3 position, float radius, List<CaromHit> hits,
            int layerMask = Usual, bool triggers = true) =>
            world.Overlap(new Query { Radius = radius }, position, hits, layerMask, triggers);

        /// <summary>Fills <c>hits</c> with one for each body that a query overlaps.</summary>
        public static void Overlap(
            this CaromWorld world, Query query, Vector3 position, List<CaromHit> hits,
            int layerMask = Usual, bool triggers = true)
        {
            var (session, seeing) = (world.Settled, Seeing(query, layerMask, triggers));
            Fill(world, hits, session.World.Overlap(position.ToCarom(session.IsPlanar), 0, seeing));
        }

        private static Query Seeing(Query query, int layerMask, bool triggers)
        {
            (query.Categories, query.Sensors) = (query.Categories ?? Layers.Categories(layerMask), triggers);
            return query;
        }

        private static Span<Hit> Beyond(Span<Hit> hits)
        {
            while (!hits.IsEmpty && hits[0].Distance == 0)
            {
                hits = hits.Slice(1);
            }
            return hits;
        }

        private static void Fill(CaromWorld world, List<CaromHit> hits, Span<Hit> found)
        {
            hits.Clear();
            foreach (var hit in found)
            {
                hits.Add(new CaromHit(world, hit));
            }
        }
    }
}
