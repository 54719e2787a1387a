using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using static Carom.Unity.CaromShape;

namespace Carom.Unity
{
    /// <summary>All that a shape is built from. It is cheap to make and to compare, however large the shape.</summary>
    internal sealed class Recipe : IEquatable<Recipe>
    {
        private readonly Form form;

        /// <summary>
        /// The scale of a mesh or an outline, the radius and half height of a rod, or else the half extents.
        /// </summary>
        private readonly Vec3 size;

        private UnityEngine.Object source;
        private (double SmoothAngle, bool OneSided, bool Closed) surface;
        private Vec2[] points = Array.Empty<Vec2>();
        private Piece[] pieces = Array.Empty<Piece>();

        private Recipe(Form form, Vec3 size) => (this.form, this.size) = (form, size);

        internal static Recipe Solid(Form form, Vec3 size) => new Recipe(form, size);

        internal static Recipe Compound(List<Piece> pieces) =>
            new Recipe(default, default) { pieces = pieces.ToArray() };

        internal static Recipe Of(CaromShape shape, Vec3 scale, bool planar)
        {
            var surface = (shape.smoothAngle * Conversions.Degree, shape.oneSided, shape.closed);
            switch (shape.form)
            {
                case Form.Hull or Form.Mesh when shape.mesh == null || !shape.mesh.isReadable:
                    throw shape.Mistake("needs a mesh with Read/Write turned on");
                case Form.Hull or Form.Mesh:
                    return new Recipe(shape.form, scale) { source = shape.mesh, surface = surface };
                case Form.Terrain:
                    var data = shape.TerrainData != null ? shape.TerrainData : throw shape.Mistake("needs a Terrain");
                    return new Recipe(shape.form, default) { source = data, surface = surface };
                case Form.Polygon or Form.Edge:
                    var points = Array.ConvertAll(shape.points, point =>
                        new Vec2(point.x * scale.X, point.y * scale.Y));
                    if (scale.X * scale.Y < 0)
                    {
                        // So that a one-sided edge keeps its side.
                        Array.Reverse(points);
                    }
                    return new Recipe(shape.form, default) { points = points, surface = surface };
                default:
                    return new Recipe(shape.form, shape.SizeAt(planar ? scale.XY : scale));
            }
        }

        internal bool Uses(UnityEngine.Object asset) =>
            ReferenceEquals(source, asset) || Array.Exists(pieces, piece => piece.Recipe.Uses(asset));

        /// <summary><c>build</c> gives the shape of each piece of a compound.</summary>
        internal ShapeDef Describe(Func<Recipe, Shape> build) => form switch
        {
            _ when pieces.Length > 0 =>
                ShapeDef.Compound(Array.ConvertAll(pieces, piece => piece.With(build(piece.Recipe)))),
            Form.Sphere => ShapeDef.Sphere(size.X),
            Form.Capsule => size.Y > 0 ? ShapeDef.Capsule(size.X, size.Y) : ShapeDef.Sphere(size.X),
            Form.Cylinder => ShapeDef.Cylinder(size.X, size.Y),
            Form.Box => ShapeDef.Box(size),
            Form.Ellipsoid => ShapeDef.Ellipsoid(size),
            Form.Plane => ShapeDef.Plane((0, 1, 0)),
            Form.Hull => ShapeDef.Hull(Vertices()),
            Form.Mesh => AsSurface(ShapeDef.Mesh(Vertices(), ((Mesh)source).triangles)),
            Form.Terrain => AsSurface(HeightField((TerrainData)source)).OneSided(),
            Form.Polygon => ShapeDef.Polygon(points),
            Form.Edge => AsSurface(ShapeDef.Chain(points, surface.Closed)),
            _ => throw new InvalidOperationException($"a CaromShape has the unknown form {form}"),
        };

        public bool Equals(Recipe other) => other != null
            && (form, size, surface) == (other.form, other.size, other.surface)
            && ReferenceEquals(source, other.source)
            && points.SequenceEqual(other.points)
            && pieces.Select(piece => piece.Key).SequenceEqual(other.pieces.Select(piece => piece.Key));

        public override bool Equals(object other) => Equals(other as Recipe);

        public override int GetHashCode() =>
            (form, size, source, points.LastOrDefault(), pieces.Length, pieces.LastOrDefault().Key).GetHashCode();

        private static ShapeDef HeightField(TerrainData terrain)
        {
            var (side, extent) = (terrain.heightmapResolution, terrain.size);
            var (shares, solid) = (terrain.GetHeights(0, 0, side, side), terrain.GetHoles(0, 0, side - 1, side - 1));
            var (heights, holes) = (new double[shares.Length], new bool[solid.Length]);
            // Both of Unity's arrays go by z and then x, as Carom's rows do.
            for (var i = 0; i < heights.Length; i++)
            {
                heights[i] = (double)shares[i / side, i % side] * extent.y;
            }
            for (var i = 0; i < holes.Length; i++)
            {
                holes[i] = !solid[i / (side - 1), i % (side - 1)];
            }
            return ShapeDef.HeightField(heights, side, side, new Vec2(extent.x, extent.z) / (side - 1), holes: holes);
        }

        private ShapeDef AsSurface(ShapeDef def) =>
            (surface.OneSided ? def.OneSided() : def).Smoothed(surface.SmoothAngle);

        private Vec3[] Vertices() =>
            Array.ConvertAll(((Mesh)source).vertices, v => new Vec3(v.x * size.X, v.y * size.Y, v.z * size.Z));

        /// <summary>One part of a compound.</summary>
        internal readonly struct Piece
        {
            private readonly Vec3 position;
            private readonly Quat rotation;
            private readonly Material material;
            private readonly PartSettings settings;

            internal Piece(Recipe recipe, Vec3 position, Quat rotation, Material material, PartSettings settings) =>
                (Recipe, this.position, this.rotation, this.material, this.settings) =
                (recipe, position, rotation, material, settings);

            internal Recipe Recipe { get; }

            internal (Recipe, Vec3, Quat, Material, bool, ulong?, ulong?) Key =>
                (Recipe, position, rotation, material, settings.Sensor, settings.Category, settings.Mask);

            internal Part With(Shape shape) => new Part(shape, position, rotation, material, settings);
        }
    }
}
