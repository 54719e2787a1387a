using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A component that stands for something in a world. That is made when the world or the component is next used, so
    /// components may be added, enabled and filled in in any order.
    /// </summary>
    public abstract class CaromComponent : MonoBehaviour
    {
        // Unity would carry private fields over a domain reload, which the native world does not outlive.
        [NonSerialized] internal bool isPending;
        [NonSerialized] private bool hasEntered;
        [NonSerialized] private bool hasHadWorld;

        internal abstract Stage Stage { get; }

        /// <summary>Unlike <c>isActiveAndEnabled</c>, it does not wait for this component's turn to be told.</summary>
        internal bool IsLive => this != null && enabled && gameObject.activeInHierarchy;

        /// <summary>
        /// Brings the world into line with the fields. It is called only while the component is live.
        /// </summary>
        internal abstract void Build();

        /// <summary>Takes out of the world whatever <see cref="Build"/> put in.</summary>
        internal abstract void Withdraw();

        /// <summary>Makes all that is pending, and this too if its <c>OnEnable</c> is yet to come.</summary>
        private protected void Settle()
        {
            Enter();
            Pending.Flush();
        }

        /// <summary>That of the world which is chosen, or above, or anywhere. Null while there is none.</summary>
        private protected Session FindSession(CaromWorld chosen)
        {
            var found = CaromWorld.Find(chosen, this);
            if (found != null)
            {
                hasHadWorld = true;
                return found.Session;
            }
            Pending.AwaitWorld(this);
            // When a scene unloads, its world may go first.
            return hasHadWorld ? null : throw Mistake("needs a CaromWorld in the scene");
        }

        internal InvalidOperationException Mistake(string what, Exception cause = null) =>
            new InvalidOperationException($"the {GetType().Name} on {name} {what}", cause);

        /// <summary>One component's bad numbers must not stop the others.</summary>
        internal void LogRefusal(CaromException error) =>
            Debug.LogException(Mistake($"was refused: {error.Message}", error), this);

        private protected void OnEnable() => Enter();

        // Where nothing uses a world, a mistake would otherwise go unreported.
        private protected void Start() => Pending.Flush();

        private protected void OnDisable()
        {
            hasEntered = false;
            Withdraw();
        }

        private protected virtual void OnDestroy() => Withdraw();

        private void Enter()
        {
            if (!hasEntered && IsLive)
            {
                hasEntered = true;
                Pending.Add(this);
            }
        }
    }
}
