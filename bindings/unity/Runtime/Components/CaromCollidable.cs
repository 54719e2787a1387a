using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// What a <see cref="CaromBody"/> and a <see cref="CaromShape"/> share. Each event is raised after the world
    /// advances, on the shape that was touched and then on its body.
    /// </summary>
    public abstract class CaromCollidable : CaromComponent
    {
        [NonSerialized] private Actor actor;

        /// <summary>It struck something, or began to rest on it.</summary>
        public event Action<CaromTouch> CollisionEntered;

        /// <summary>It still touches that, in a later frame. Two that are both at rest raise none.</summary>
        public event Action<CaromTouch> CollisionStayed;

        /// <summary>
        /// They have parted, or one has gone. After a bounce it comes in the same frame as the entry.
        /// </summary>
        public event Action<CaromTouch> CollisionExited;

        /// <summary>It entered a trigger, or is a trigger that was entered.</summary>
        public event Action<CaromTouch> TriggerEntered;

        /// <summary>The one is still in the other, in a later frame.</summary>
        public event Action<CaromTouch> TriggerStayed;

        /// <summary>The one has left the other, or either has gone.</summary>
        public event Action<CaromTouch> TriggerExited;

        internal Actor Actor => actor ??= new Actor(this);

        internal bool HasListeners =>
            (CollisionEntered ?? CollisionStayed ?? CollisionExited ?? TriggerEntered ?? TriggerStayed ?? TriggerExited)
            != null;

        /// <summary>Where the body of its own actor stands.</summary>
        internal abstract (Vector3 Position, Quaternion Rotation) WorldPose { get; }

        /// <summary>
        /// Moves its transform, and at once all the bodies and shapes on and below it. They strike nothing on the way.
        /// A dynamic body keeps its velocity.
        /// </summary>
        public void Teleport(Vector3 position, Quaternion rotation)
        {
            transform.SetPositionAndRotation(position, rotation);
            foreach (var each in GetComponentsInChildren<CaromCollidable>())
            {
                each.actor?.Snap();
            }
        }

        /// <summary>Likewise, with no turn.</summary>
        public void Teleport(Vector3 position) => Teleport(position, transform.rotation);

        internal void Tell(Phase phase, bool isTrigger, in CaromTouch touch) => (phase switch
        {
            Phase.Enter => isTrigger ? TriggerEntered : CollisionEntered,
            Phase.Stay => isTrigger ? TriggerStayed : CollisionStayed,
            _ => isTrigger ? TriggerExited : CollisionExited,
        })?.Invoke(touch);
    }
}
