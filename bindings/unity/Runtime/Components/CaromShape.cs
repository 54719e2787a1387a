using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A shape of the nearest <see cref="CaromBody"/> on or above its object, read when that body is enabled. The
    /// object's scale applies, and the defaults fit Unity's primitives.
    /// </summary>
    [AddComponentMenu("Carom/Shape")]
    public sealed class CaromShape : MonoBehaviour
    {
        /// <summary>What a component can describe. Scenes store these numbers.</summary>
        public enum Form
        {
            Sphere = 0,
            Box = 1,
            Capsule = 2,
            Cylinder = 3,
            Ellipsoid = 4,
            Plane = 5,
            Hull = 6,
            Mesh = 7,
        }

        [Tooltip("A plane is endless, and solid below its object. Capsules and cylinders lie along y.")]
        public Form form;

        [Tooltip("Of a sphere, capsule or cylinder, in m.")]
        [Min(0)]
        public double radius = 0.5;

        [Tooltip("Of a cylinder, or of a capsule without its caps, in m.")]
        [Min(0)]
        public double halfHeight = 0.5;

        [Tooltip("Those of a box, or the radii of an ellipsoid, in m.")]
        public Vector3 halfExtents = new Vector3(0.5f, 0.5f, 0.5f);

        [Tooltip("Of a hull or mesh. It needs Read/Write turned on in its import settings.")]
        public Mesh mesh;

        [Tooltip("A mesh's creases of up to this many degrees turn a ball without loss.")]
        [Range(0, 90)]
        public double smoothAngle;

        [Tooltip("Replaces the body's material on this shape.")]
        public CaromMaterial material;

        internal ShapeDef Describe(bool planar)
        {
            var scale = transform.lossyScale.ToCarom(planar);
            var (x, y, z) = (Math.Abs(scale.X), Math.Abs(scale.Y), Math.Abs(scale.Z));
            var extents = new Vec3(halfExtents.x * x, halfExtents.y * y, halfExtents.z * z);
            return form switch
            {
                Form.Sphere => ShapeDef.Sphere(radius * Math.Max(y, Math.Max(x, z))),
                Form.Box => ShapeDef.Box(extents),
                Form.Capsule => ShapeDef.Capsule(radius * Math.Max(x, z), halfHeight * y),
                Form.Cylinder => ShapeDef.Cylinder(radius * Math.Max(x, z), halfHeight * y),
                Form.Ellipsoid => ShapeDef.Ellipsoid(extents),
                Form.Plane => ShapeDef.Plane((0, 1, 0)),
                Form.Hull => ShapeDef.Hull(Vertices(scale)),
                Form.Mesh => ShapeDef.Mesh(Vertices(scale), mesh.triangles).Smoothed(smoothAngle / 180 * Math.PI),
                _ => throw new InvalidOperationException($"the CaromShape on {name} has the unknown form {form}"),
            };
        }

        private Vec3[] Vertices(Vec3 scale) => mesh != null && mesh.isReadable
            ? Array.ConvertAll(mesh.vertices, v => new Vec3(v.x * scale.X, v.y * scale.Y, v.z * scale.Z))
            : throw new InvalidOperationException($"the CaromShape on {name} needs a mesh with Read/Write turned on");
    }
}
