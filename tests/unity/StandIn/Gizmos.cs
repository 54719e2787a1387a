using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>It keeps the furthest points of what is drawn, in the world's frame.</summary>
    public static class Gizmos
    {
        public static readonly List<Vector3> Drawn = new List<Vector3>();

        public static Color color { get; set; }

        public static Matrix4x4 matrix { get; set; } = Matrix4x4.identity;

        public static void DrawLine(Vector3 from, Vector3 to) =>
            Drawn.AddRange(new[] { matrix.MultiplyPoint(from), matrix.MultiplyPoint(to) });

        public static void DrawWireCube(Vector3 center, Vector3 size) =>
            DrawLine(center - 0.5f * size, center + 0.5f * size);

        public static void DrawWireSphere(Vector3 center, float radius) =>
            DrawWireCube(center, 2 * radius * Vector3.one);

        public static void DrawWireMesh(Mesh mesh) => DrawWireCube(mesh.bounds.center, 2 * mesh.bounds.extents);
    }

    public struct Color
    {
        public static Color green => default;

        public static Color cyan => default;

        public static Color yellow => default;
    }

    public struct Matrix4x4
    {
        private (Vector3 Position, Quaternion Rotation, Vector3 Scale) parts;

        public static Matrix4x4 identity => TRS(Vector3.zero, Quaternion.identity, Vector3.one);

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => new Matrix4x4 { parts = (pos, q, s) };

        public Vector3 MultiplyPoint(Vector3 point) =>
            parts.Position + parts.Rotation * Vector3.Scale(parts.Scale, point);
    }
}
