using System;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// Describes a shape, for <see cref="World.AddShape"/> or a <see cref="ShapeAsset"/>, which check it. It keeps a
    /// copy of any span that it is given. Lengths are in m.
    /// </summary>
    public sealed unsafe class ShapeDef
    {
        private readonly Builder build;
        private CaromSurfaceDef surface = new CaromSurfaceDef { size = (uint)sizeof(CaromSurfaceDef) };
        private bool isSurface;

        private ShapeDef(Builder build) => this.build = build;

        /// <summary>Makes the native call, and gives its status. <c>owner</c> is null for an asset.</summary>
        private delegate uint Builder(World owner, bool planar, CaromSurfaceDef* surface, IntPtr* asset);

        /// <summary>A ball, or in a planar world a disc.</summary>
        public static ShapeDef Sphere(double radius) =>
            Primitive(CAROM_SHAPE_SPHERE, new CaromFigureDef { radius = radius });

        /// <summary>A point. A dynamic body of this shape must be given a mass.</summary>
        public static ShapeDef Point() =>
            Primitive(CAROM_SHAPE_POINT, default);

        /// <summary>An endless plane, solid where dot(normal, x) &lt; offset. It cannot be dynamic.</summary>
        public static ShapeDef Plane(Vec3 normal, double offset = 0) =>
            Primitive(CAROM_SHAPE_PLANE, new CaromFigureDef { normal = normal.Raw, offset = offset });

        /// <summary>
        /// A box that reaches <c>halfExtents</c> from its centre. In a planar world it is a rectangle.
        /// </summary>
        public static ShapeDef Box(Vec3 halfExtents) =>
            Primitive(CAROM_SHAPE_BOX, new CaromFigureDef { half_extents = halfExtents.Raw });

        /// <summary>A capsule along y. <c>halfHeight</c> leaves out the caps.</summary>
        public static ShapeDef Capsule(double radius, double halfHeight) =>
            Primitive(CAROM_SHAPE_CAPSULE, new CaromFigureDef { radius = radius, half_height = halfHeight });

        /// <summary>A true cylinder along y. Not for a planar world.</summary>
        public static ShapeDef Cylinder(double radius, double halfHeight) =>
            Primitive(CAROM_SHAPE_CYLINDER, new CaromFigureDef { radius = radius, half_height = halfHeight });

        /// <summary>An ellipsoid with <c>radii</c> along its axes. In a planar world it is an ellipse.</summary>
        public static ShapeDef Ellipsoid(Vec3 radii) =>
            Primitive(CAROM_SHAPE_ELLIPSOID, new CaromFigureDef { half_extents = radii.Raw });

        /// <summary>The convex hull of some points. Not for a planar world.</summary>
        public static ShapeDef Hull(ReadOnlySpan<Vec3> points)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                fixed (Vec3* pointer = copy)
                {
                    return carom_asset_build_hull((CaromVec3*)pointer, (ulong)copy.Length, asset);
                }
            });
        }

        /// <summary>
        /// Triangles, three vertex indices to each. <c>materials</c> is empty or holds one for each triangle,
        /// with <c>Material.None</c> for the body's own. A dynamic body has the solid that the mesh looks like,
        /// closed or not. Not for a planar world.
        /// </summary>
        public static ShapeDef Mesh(
            ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> triangles, ReadOnlySpan<Material> materials = default)
        {
            if (triangles.Length % 3 != 0)
            {
                throw new InvalidArgumentException($"triangles holds {triangles.Length} indices, not three for each");
            }
            var points = vertices.ToArray();
            var indices = Array.ConvertAll(triangles.ToArray(), index => Count(index, "an index in triangles"));
            var surfaces = OneForEach(materials, "materials", indices.Length / 3, "triangles");
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                fixed (Vec3* pointer = points)
                fixed (uint* corners = indices)
                fixed (ulong* ids = Array.ConvertAll(surfaces, material => IdOf(owner, material)))
                {
                    return carom_asset_build_mesh(
                        (CaromVec3*)pointer, (ulong)points.Length, corners, (ulong)indices.Length / 3, ids, surface,
                        asset);
                }
            })
            { isSurface = true };
        }

        /// <summary>
        /// Terrain of <c>columns</c> samples along x by <c>rows</c> along z, the first at the origin, with y =
        /// <c>heights[row * columns + column]</c>. <c>spacing</c> is the distance between samples along x and along z.
        /// <c>materials</c> and <c>holes</c> are each empty or hold one for each cell.
        /// It cannot be dynamic. Not for a planar world.
        /// </summary>
        public static ShapeDef HeightField(
            ReadOnlySpan<double> heights,
            int columns,
            int rows,
            Vec2 spacing,
            ReadOnlySpan<Material> materials = default,
            ReadOnlySpan<bool> holes = default)
        {
            if (heights.Length != (long)Count(columns, "columns") * Count(rows, "rows"))
            {
                throw new InvalidArgumentException($"heights holds {heights.Length} samples, not {columns} by {rows}");
            }
            var samples = heights.ToArray();
            var surfaces = OneForEach(materials, "materials", (columns - 1) * (rows - 1), "cells");
            var open = Array.ConvertAll(
                OneForEach(holes, "holes", (columns - 1) * (rows - 1), "cells"), hole => (byte)Flag(hole));
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                fixed (double* pointer = samples)
                fixed (byte* gaps = open)
                fixed (ulong* ids = Array.ConvertAll(surfaces, material => IdOf(owner, material)))
                {
                    return carom_asset_build_height_field(
                        pointer, (uint)columns, (uint)rows, spacing.Raw, ids, gaps, surface, asset);
                }
            })
            { isSurface = true };
        }

        /// <summary>One rigid shape made of others.</summary>
        public static ShapeDef Compound(ReadOnlySpan<Part> parts)
        {
            var copy = parts.ToArray();
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                using var shapes = new PartAssets(owner, Array.ConvertAll(copy, part => (part.Shape, part.Asset)));
                fixed (CaromPartDef* pointer = Array.ConvertAll(copy, part => part.RawFor(owner)))
                fixed (IntPtr* assets = shapes.Pointers)
                {
                    return carom_asset_build_compound(pointer, assets, (ulong)copy.Length, asset);
                }
            });
        }

        /// <summary>One rigid shape made of others, in a planar world.</summary>
        public static ShapeDef Compound2D(ReadOnlySpan<Part2D> parts)
        {
            var copy = parts.ToArray();
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                using var shapes = new PartAssets(owner, Array.ConvertAll(copy, part => (part.Shape, part.Asset)));
                fixed (CaromPart2dDef* pointer = Array.ConvertAll(copy, part => part.RawFor(owner)))
                fixed (IntPtr* assets = shapes.Pointers)
                {
                    return carom_asset_build_compound2d(pointer, assets, (ulong)copy.Length, asset);
                }
            });
        }

        /// <summary>
        /// A solid polygon, in a planar world. It may be concave and wound either way, but must not cross itself.
        /// </summary>
        public static ShapeDef Polygon(ReadOnlySpan<Vec2> points)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                fixed (Vec2* pointer = copy)
                {
                    return carom_asset_build_polygon((CaromVec2*)pointer, (ulong)copy.Length, asset);
                }
            });
        }

        /// <summary>
        /// Segments through some points, in a planar world. If <c>closed</c>, the last point joins the first.
        /// It cannot be dynamic.
        /// </summary>
        public static ShapeDef Chain(ReadOnlySpan<Vec2> points, bool closed = false)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, planar, surface, asset) =>
            {
                fixed (Vec2* pointer = copy)
                {
                    return carom_asset_build_chain(
                        (CaromVec2*)pointer, (ulong)copy.Length, Flag(closed), surface, asset);
                }
            })
            { isSurface = true };
        }

        /// <summary>
        /// This mesh, height field or chain as a smooth surface. Its creases of up to <c>angle</c> radians turn a ball
        /// without loss or a reported impact.
        /// </summary>
        public ShapeDef Smoothed(double angle)
        {
            var copy = Surface("have a smooth angle");
            copy.surface.smooth_angle = angle;
            return copy;
        }

        /// <summary>
        /// This mesh, height field or chain as one that stops only what is in front of it. From the front a triangle's
        /// corners run anticlockwise. A height field faces up, and a chain to its right as it runs.
        /// </summary>
        public ShapeDef OneSided()
        {
            var copy = Surface("be one-sided");
            copy.surface.one_sided = Flag(true);
            return copy;
        }

        internal static ulong IdOf(World owner, Material material) => owner?.IdOf(material) ?? material.Id;

        internal IntPtr Build(World owner, bool planar)
        {
            Library.Require();
            var def = surface;
            IntPtr asset;
            Check(build(owner, planar, &def, &asset));
            return asset;
        }

        internal Shape AddTo(World owner)
        {
            using var asset = new ShapeAsset(Build(owner, owner.Planar));
            return owner.AddAsset(asset);
        }

        private ShapeDef Surface(string what) => isSurface
            ? (ShapeDef)MemberwiseClone()
            : throw new InvalidArgumentException($"only a mesh, a height field or a chain can {what}");

        private static ShapeDef Primitive(uint kind, CaromFigureDef measures) =>
            new ShapeDef((owner, planar, surface, asset) =>
            {
                var def = measures;
                (def.size, def.kind, def.planar) = ((uint)sizeof(CaromFigureDef), kind, Flag(planar));
                return carom_asset_build_primitive(&def, asset);
            });

        private static T[] OneForEach<T>(ReadOnlySpan<T> values, string name, int count, string what) =>
            values.IsEmpty || values.Length == count
                ? values.ToArray()
                : throw new InvalidArgumentException($"{name} holds {values.Length}, but there are {count} {what}");
    }
}
