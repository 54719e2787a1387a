using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }

    public sealed class Mesh : Object
    {
        private Vector3[] points;

        /// <summary>How often the vertices have been copied out.</summary>
        public int Reads { get; private set; }

        public bool isReadable => true;

        public Vector3[] vertices
        {
            get
            {
                Reads++;
                return (Vector3[])points.Clone();
            }
            set => points = value;
        }

        public int[] triangles { get; set; }

        public Bounds bounds
        {
            get
            {
                var low = new Vector3(points.Min(p => p.x), points.Min(p => p.y), points.Min(p => p.z));
                var high = new Vector3(points.Max(p => p.x), points.Max(p => p.y), points.Max(p => p.z));
                return new Bounds { center = 0.5f * (low + high), extents = 0.5f * (high - low) };
            }
        }
    }

    public struct Bounds
    {
        public Vector3 center { get; set; }

        public Vector3 extents { get; set; }
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class Collider : Component { }

    public sealed class Terrain : Behaviour
    {
        public TerrainData terrainData { get; set; }
    }

    /// <summary>Its arrays go by z and then x. Heights are shares of its size, and a hole is false.</summary>
    public sealed class TerrainData : Object
    {
        public float[,] Heights { get; set; }

        public bool[,] Surface { get; set; }

        public Vector3 size { get; set; }

        public int heightmapResolution => Heights.GetLength(0);

        public float[,] GetHeights(int xBase, int yBase, int width, int height) =>
            Whole(Heights, xBase, yBase, width, height);

        public bool[,] GetHoles(int xBase, int yBase, int width, int height) =>
            Whole(Surface, xBase, yBase, width, height);

        private static T[,] Whole<T>(T[,] grid, int x, int y, int width, int height) =>
            (x, y, width, height) == (0, 0, grid.GetLength(1),
                grid.GetLength(0)) ? grid : throw new ArgumentException();
    }

    public sealed class LineRenderer : Component
    {
        private Vector3[] points = new Vector3[0];

        public bool enabled { get; set; } = true;

        public bool useWorldSpace { get; set; }

        public float widthMultiplier { get; set; }

        public int positionCount
        {
            get => points.Length;
            set => Array.Resize(ref points, value);
        }

        public void SetPosition(int index, Vector3 position) => points[index] = position;

        public Vector3 GetPosition(int index) => points[index];
    }

    public static class Physics
    {
        /// <summary>All but Ignore Raycast, which is layer 2.</summary>
        public const int DefaultRaycastLayers = -5;

        /// <summary>The cells of the collision matrix that are off.</summary>
        public static readonly HashSet<(int, int)> Ignored = new HashSet<(int, int)>();

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) =>
            Ignored.Contains((layer1, layer2)) || Ignored.Contains((layer2, layer1));
    }

    public static class Physics2D
    {
        public static readonly HashSet<(int, int)> Ignored = new HashSet<(int, int)>();

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) =>
            Ignored.Contains((layer1, layer2)) || Ignored.Contains((layer2, layer1));
    }
}
