using UnityEngine;
using static Carom.Unity.CaromShape;

namespace Carom.Unity
{
    /// <summary>The gizmos of a shape, at the size that it collides with.</summary>
    internal static class Outlines
    {
        private const int Segments = 32;

        /// <summary>How much of an endless plane is drawn, in m.</summary>
        private const float PlaneSide = 10;

        internal static void Draw(CaromShape shape)
        {
            var ((position, rotation), scale) = (shape.WorldPose, shape.transform.lossyScale);
            var isScaled = shape.form is Form.Hull or Form.Mesh or Form.Polygon or Form.Edge;
            Gizmos.color = shape.isTrigger ? Color.cyan : Color.green;
            Gizmos.matrix = Matrix4x4.TRS(position, rotation, isScaled ? scale : Vector3.one);
            var size = shape.SizeAt(scale.ToCarom()).ToUnity();
            switch (shape.form)
            {
                case Form.Sphere:
                    Gizmos.DrawWireSphere(Vector3.zero, size.x);
                    break;
                case Form.Box:
                    Gizmos.DrawWireCube(Vector3.zero, 2 * size);
                    break;
                case Form.Capsule or Form.Cylinder:
                    DrawRod(size.x, size.y, shape.form == Form.Capsule);
                    break;
                case Form.Ellipsoid:
                    Gizmos.matrix = Matrix4x4.TRS(position, rotation, size);
                    Gizmos.DrawWireSphere(Vector3.zero, 1);
                    break;
                case Form.Plane:
                    Gizmos.DrawWireCube(Vector3.zero, new Vector3(PlaneSide, 0, PlaneSide));
                    Gizmos.DrawLine(Vector3.zero, Vector3.up);
                    break;
                case Form.Hull or Form.Mesh when shape.mesh != null:
                    Gizmos.DrawWireMesh(shape.mesh);
                    break;
                case Form.Terrain when shape.TerrainData != null:
                    Gizmos.DrawWireCube(0.5f * shape.TerrainData.size, shape.TerrainData.size);
                    break;
                case Form.Polygon or Form.Edge:
                    var points = shape.points;
                    for (var i = shape.closed || shape.form == Form.Polygon ? 0 : 1; i < points.Length; i++)
                    {
                        Gizmos.DrawLine(points[(i + points.Length - 1) % points.Length], points[i]);
                    }
                    break;
            }
            Gizmos.matrix = Matrix4x4.identity;
        }

        private static void DrawRod(float radius, float halfHeight, bool hasCaps)
        {
            Vector3 Rim(int i) => Quaternion.AngleAxis(360f * i / Segments, Vector3.up) * new Vector3(radius, 0, 0);

            var top = new Vector3(0, halfHeight, 0);
            for (var i = 0; i < Segments; i++)
            {
                Gizmos.DrawLine(Rim(i) + top, Rim(i + 1) + top);
                Gizmos.DrawLine(Rim(i) - top, Rim(i + 1) - top);
                if (i % (Segments / 4) == 0)
                {
                    Gizmos.DrawLine(Rim(i) - top, Rim(i) + top);
                }
            }
            if (hasCaps)
            {
                Gizmos.DrawWireSphere(top, radius);
                Gizmos.DrawWireSphere(-top, radius);
            }
        }
    }
}
