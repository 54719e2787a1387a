using System;
using Carom.Unity;
using UnityEngine;

namespace Carom.Samples
{
    /// <summary>
    /// Draws where a ball will go if it is struck now. Put it on an object with a LineRenderer, set <see
    /// cref="impulse"/> from the player's input, and call <see cref="Shoot"/>.
    /// </summary>
    [RequireComponent(typeof(LineRenderer))]
    public sealed class AimLine : MonoBehaviour
    {
        [Tooltip("The dynamic body to strike.")]
        public CaromBody ball;

        [Tooltip("In N s.")]
        public Vector3 impulse = new Vector3(1, 0, 0);

        [Tooltip("How far to look ahead, in s.")]
        [Min(0)]
        public double duration = 3;

        [Tooltip("The line ends after this many impacts in the world. Zero for no limit.")]
        [Min(0)]
        public int maxImpacts = 4;

        [Tooltip("How far the line may stray from a curved path, in m. Its corners at impacts are exact.")]
        [Min(0.0001f)]
        public double tolerance = 0.001;

        private readonly TrialImpulse[] trial = new TrialImpulse[1];
        [NonSerialized] private Prediction prediction;

        /// <summary>Plays the shot that the line shows.</summary>
        public void Shoot() => ball.Body.ApplyImpulse(impulse.ToCarom());

        private void LateUpdate()
        {
            var line = GetComponent<LineRenderer>();
            if (ball == null || !ball.Body.Exists)
            {
                line.positionCount = 0;
                return;
            }
            trial[0] = new TrialImpulse(ball.Body, impulse.ToCarom());
            prediction = ball.Body.World.Predict(duration, trial, maxImpacts, reuse: prediction);
            var corners = prediction.Line(ball.Body, tolerance);
            line.useWorldSpace = true;
            line.positionCount = corners.Length;
            for (var i = 0; i < corners.Length; i++)
            {
                line.SetPosition(i, corners[i].ToUnity());
            }
        }

        // Unity also calls this before a domain reload.
        private void OnDisable()
        {
            prediction?.Dispose();
            prediction = null;
        }
    }
}
