using System;
using System.Linq;
using UnityEngine;
using static Carom.Unity.CaromShape;

namespace Carom.Unity
{
    /// <summary>Fits a shape to what its object draws, as Unity does when a collider is added.</summary>
    internal static class Fitting
    {
        /// <summary>Chooses the form too. Unity's primitives are known by the names of their meshes.</summary>
        internal static void Choose(CaromShape shape)
        {
            var mesh = Drawn(shape);
            shape.form = shape.TerrainData != null ? Form.Terrain : mesh == null ? shape.form : mesh.name switch
            {
                "Sphere" => Form.Sphere,
                "Capsule" => Form.Capsule,
                "Cylinder" => Form.Cylinder,
                "Plane" or "Quad" => Form.Mesh,
                _ => Form.Box,
            };
            Fit(shape);
        }

        internal static void Fit(CaromShape shape)
        {
            var mesh = Drawn(shape);
            if (mesh == null)
            {
                return;
            }
            var half = mesh.bounds.extents;
            var isPrimitive = shape.form is Form.Sphere or Form.Box or Form.Capsule or Form.Cylinder or Form.Ellipsoid;
            (shape.mesh, shape.halfExtents) = (mesh, half);
            shape.centre = isPrimitive ? mesh.bounds.center : Vector3.zero;
            // A capsule lies along the longest side. A cylinder, which may be a coin, lies across the two most alike.
            var rods = new[]
            {
                (Axis: Axis.Y, Along: half.y, A: half.x, B: half.z),
                (Axis: Axis.X, Along: half.x, A: half.y, B: half.z),
                (Axis: Axis.Z, Along: half.z, A: half.x, B: half.y),
            };
            var rod = rods.OrderBy(each =>
                shape.form == Form.Cylinder ? Math.Abs(each.A - each.B) : -each.Along).First();
            shape.direction = rod.Axis;
            shape.radius = shape.form == Form.Sphere ? rod.Along : Math.Max(rod.A, rod.B);
            shape.halfHeight = shape.form == Form.Cylinder ? rod.Along : rod.Along - Math.Max(rod.A, rod.B);
        }

        private static Mesh Drawn(CaromShape shape) =>
            shape.TryGetComponent<MeshFilter>(out var filter) ? filter.sharedMesh : null;
    }
}
