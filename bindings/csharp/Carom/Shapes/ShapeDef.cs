using System;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// Describes a shape, for <see cref="World.AddShape"/>, which checks it. It keeps a copy of any span that it is
    /// given. Lengths are in m.
    /// </summary>
    public sealed unsafe class ShapeDef
    {
        private readonly Registration register;
        private double? smoothAngle;

        private ShapeDef(Registration register) => this.register = register;

        /// <summary>Makes the native call, and gives its status.</summary>
        private delegate uint Registration(World owner, IntPtr world, ulong* shape);

        /// <summary>A ball, or in a planar world a disc.</summary>
        public static ShapeDef Sphere(double radius) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_sphere(world, radius, shape));

        /// <summary>A point. A dynamic body of this shape must be given a mass.</summary>
        public static ShapeDef Point() =>
            new ShapeDef((owner, world, shape) => carom_shape_add_point(world, shape));

        /// <summary>An endless plane, solid where dot(normal, x) &lt; offset. It cannot be dynamic.</summary>
        public static ShapeDef Plane(Vec3 normal, double offset = 0) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_plane(world, normal.Raw, offset, shape));

        /// <summary>
        /// A box that reaches <c>halfExtents</c> from its centre. In a planar world it is a rectangle.
        /// </summary>
        public static ShapeDef Box(Vec3 halfExtents) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_box(world, halfExtents.Raw, shape));

        /// <summary>A capsule along y. <c>halfHeight</c> leaves out the caps.</summary>
        public static ShapeDef Capsule(double radius, double halfHeight) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_capsule(world, radius, halfHeight, shape));

        /// <summary>A true cylinder along y. Not for a planar world.</summary>
        public static ShapeDef Cylinder(double radius, double halfHeight) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_cylinder(world, radius, halfHeight, shape));

        /// <summary>An ellipsoid with <c>radii</c> along its axes. In a planar world it is an ellipse.</summary>
        public static ShapeDef Ellipsoid(Vec3 radii) =>
            new ShapeDef((owner, world, shape) => carom_shape_add_ellipsoid(world, radii.Raw, shape));

        /// <summary>The convex hull of some points. Not for a planar world.</summary>
        public static ShapeDef Hull(ReadOnlySpan<Vec3> points)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (Vec3* pointer = copy)
                {
                    return carom_shape_add_hull(world, (CaromVec3*)pointer, (ulong)copy.Length, shape);
                }
            });
        }

        /// <summary>
        /// Two-sided triangles, three vertex indices to each. <c>materials</c> is empty or holds one for each triangle,
        /// with <c>Material.None</c> for the body's own. Only a closed mesh can be dynamic. Not for a planar world.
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
            var surfaces = OneForEach(materials, indices.Length / 3, "triangles");
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (Vec3* pointer = points)
                fixed (uint* corners = indices)
                fixed (ulong* ids = Array.ConvertAll(surfaces, owner.IdOf))
                {
                    return carom_shape_add_mesh(
                        world, (CaromVec3*)pointer, (ulong)points.Length, corners, (ulong)indices.Length / 3, ids,
                        shape);
                }
            });
        }

        /// <summary>
        /// Terrain of <c>columns</c> samples along x by <c>rows</c> along z, the first at the origin, with y =
        /// <c>heights[row * columns + column]</c>. <c>spacing</c> is the distance between samples along x and along z.
        /// <c>materials</c> is empty or holds one for each cell. It cannot be dynamic. Not for a planar world.
        /// </summary>
        public static ShapeDef HeightField(
            ReadOnlySpan<double> heights, int columns, int rows, Vec2 spacing,
            ReadOnlySpan<Material> materials = default)
        {
            if (heights.Length != (long)Count(columns, "columns") * Count(rows, "rows"))
            {
                throw new InvalidArgumentException($"heights holds {heights.Length} samples, not {columns} by {rows}");
            }
            var samples = heights.ToArray();
            var surfaces = OneForEach(materials, (columns - 1) * (rows - 1), "cells");
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (double* pointer = samples)
                fixed (ulong* ids = Array.ConvertAll(surfaces, owner.IdOf))
                {
                    return carom_shape_add_height_field(
                        world, pointer, (uint)columns, (uint)rows, spacing.Raw, ids, shape);
                }
            });
        }

        /// <summary>One rigid shape made of others.</summary>
        public static ShapeDef Compound(ReadOnlySpan<Part> parts)
        {
            var copy = parts.ToArray();
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (CaromPartDef* pointer = Array.ConvertAll(copy, part => part.RawFor(owner)))
                {
                    return carom_shape_add_compound(world, pointer, (ulong)copy.Length, shape);
                }
            });
        }

        /// <summary>One rigid shape made of others, in a planar world.</summary>
        public static ShapeDef Compound2D(ReadOnlySpan<Part2D> parts)
        {
            var copy = parts.ToArray();
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (CaromPart2dDef* pointer = Array.ConvertAll(copy, part => part.RawFor(owner)))
                {
                    return carom_shape_add_compound2d(world, pointer, (ulong)copy.Length, shape);
                }
            });
        }

        /// <summary>
        /// A solid polygon, in a planar world. It may be concave and wound either way, but must not cross itself.
        /// </summary>
        public static ShapeDef Polygon(ReadOnlySpan<Vec2> points)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (Vec2* pointer = copy)
                {
                    return carom_shape_add_polygon(world, (CaromVec2*)pointer, (ulong)copy.Length, shape);
                }
            });
        }

        /// <summary>
        /// Two-sided segments through some points, in a planar world. If <c>closed</c>, the last point joins the first.
        /// It cannot be dynamic.
        /// </summary>
        public static ShapeDef Chain(ReadOnlySpan<Vec2> points, bool closed = false)
        {
            var copy = points.ToArray();
            return new ShapeDef((owner, world, shape) =>
            {
                fixed (Vec2* pointer = copy)
                {
                    return carom_shape_add_chain(world, (CaromVec2*)pointer, (ulong)copy.Length, Flag(closed), shape);
                }
            });
        }

        /// <summary>
        /// This mesh, height field or chain as a smooth surface. Its creases of up to <c>angle</c> radians turn a ball
        /// without loss or a reported impact.
        /// </summary>
        public ShapeDef Smoothed(double angle) => new ShapeDef(register) { smoothAngle = angle };

        internal Shape AddTo(World owner)
        {
            using var world = owner.Use();
            ulong shape;
            Check(register(owner, world, &shape));
            try
            {
                if (smoothAngle is double angle)
                {
                    Check(carom_shape_set_smooth_angle(world, shape, angle));
                }
            }
            catch (CaromException)
            {
                Check(carom_shape_remove(world, shape));
                throw;
            }
            return new Shape(owner, shape);
        }

        private static Material[] OneForEach(ReadOnlySpan<Material> materials, int count, string what) =>
            materials.IsEmpty || materials.Length == count
                ? materials.ToArray()
                : throw new InvalidArgumentException(
                    $"materials holds {materials.Length}, but there are {count} {what}");
    }
}
