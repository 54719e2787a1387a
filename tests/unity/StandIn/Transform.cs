using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    /// <summary>It holds its pose within its parent, in floats, so it moves with the parent.</summary>
    public sealed class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();

        public Transform parent { get; private set; }

        public Vector3 localPosition { get; set; }

        public Quaternion localRotation { get; set; } = Quaternion.identity;

        public Vector3 localScale { get; set; } = Vector3.one;

        public Vector3 position
        {
            get => TransformPoint(Vector3.zero);
            set => localPosition = parent?.InverseTransformPoint(value) ?? value;
        }

        public Quaternion rotation
        {
            get => parent is null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent is null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public Vector3 up => rotation * Vector3.up;

        public Vector3 lossyScale => new Vector3(Stretch(Vector3.right), Stretch(Vector3.up), Stretch(Vector3.forward));

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        /// <summary>All the active scripts below are told, however far down.</summary>
        public void SetParent(Transform parent, bool worldPositionStays = true)
        {
            var pose = (position, rotation);
            this.parent?.Children.Remove(this);
            this.parent = parent;
            parent?.Children.Add(this);
            if (worldPositionStays)
            {
                (position, rotation) = pose;
            }
            Player.Notify(Family<MonoBehaviour>());
            Family<MonoBehaviour>().Where(script => script.gameObject.activeInHierarchy).ToList()
                .ForEach(script => script.Send("OnTransformParentChanged"));
        }

        public Vector3 TransformPoint(Vector3 point)
        {
            var inParent = localPosition + localRotation * Vector3.Scale(localScale, point);
            return parent?.TransformPoint(inParent) ?? inParent;
        }

        /// <summary>The components on it and below, depth first.</summary>
        internal IEnumerable<T> Family<T>() =>
            gameObject.Components.OfType<T>().Concat(Children.SelectMany(child => child.Family<T>()));

        private Vector3 InverseTransformPoint(Vector3 point)
        {
            var v =
                Quaternion.Inverse(localRotation) * ((parent?.InverseTransformPoint(point) ?? point) - localPosition);
            return new Vector3(v.x / localScale.x, v.y / localScale.y, v.z / localScale.z);
        }

        private Vector3 TransformVector(Vector3 vector)
        {
            var inParent = localRotation * Vector3.Scale(localScale, vector);
            return parent?.TransformVector(inParent) ?? inParent;
        }

        private float Stretch(Vector3 axis) => Vector3.Dot(TransformVector(axis), rotation * axis);
    }
}
