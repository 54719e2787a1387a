using static Carom.Native;

namespace Carom
{
    /// <summary>Which method of <see cref="ShapeDef"/> described a shape.</summary>
    public enum ShapeKind : uint
    {
        /// <summary>A ball, or in a planar world a disc.</summary>
        Sphere = CAROM_SHAPE_SPHERE,

        /// <summary>A point.</summary>
        Point = CAROM_SHAPE_POINT,

        /// <summary>An endless plane.</summary>
        Plane = CAROM_SHAPE_PLANE,

        /// <summary>A box, or in a planar world a rectangle.</summary>
        Box = CAROM_SHAPE_BOX,

        /// <summary>A capsule along y.</summary>
        Capsule = CAROM_SHAPE_CAPSULE,

        /// <summary>A cylinder along y.</summary>
        Cylinder = CAROM_SHAPE_CYLINDER,

        /// <summary>An ellipsoid, or in a planar world an ellipse.</summary>
        Ellipsoid = CAROM_SHAPE_ELLIPSOID,

        /// <summary>A convex hull.</summary>
        Hull = CAROM_SHAPE_HULL,

        /// <summary>Two-sided triangles.</summary>
        Mesh = CAROM_SHAPE_MESH,

        /// <summary>Terrain on a grid.</summary>
        HeightField = CAROM_SHAPE_HEIGHT_FIELD,

        /// <summary>Several shapes as one.</summary>
        Compound = CAROM_SHAPE_COMPOUND,

        /// <summary>A solid polygon.</summary>
        Polygon = CAROM_SHAPE_POLYGON,

        /// <summary>Two-sided segments.</summary>
        Chain = CAROM_SHAPE_CHAIN,
    }
}
