using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>Does for a test what Unity's player loop and editor do.</summary>
    public static class Player
    {
        /// <summary>Unity promises no order among scripts of one execution order, so the tests try two.</summary>
        public static bool IsReversed { get; set; }

        /// <summary>A script starts before the first frame in which it runs.</summary>
        public static void Frame(float seconds)
        {
            Time.deltaTime = seconds;
            foreach (var script in Running().Where(script => !script.HasStarted))
            {
                script.HasStarted = true;
                script.Send("Start");
            }
            Broadcast("Update");
            Broadcast("LateUpdate");
            Input.Pressed.Clear();
        }

        /// <summary>Sends a message that only the editor does, such as Reset.</summary>
        public static void Edit(MonoBehaviour script, string message) => script.Send(message);

        /// <summary>A script comes through with the fields that Unity serialises, and is not woken again.</summary>
        public static void ReloadDomain()
        {
            UnityEditor.AssemblyReloadEvents.Raise();
            Broadcast("OnDisable");
            foreach (var script in Object.Live.OfType<MonoBehaviour>().ToList())
            {
                var fresh = (MonoBehaviour)Activator.CreateInstance(script.GetType());
                Object.Live.Remove(fresh);
                for (var type = script.GetType(); type != typeof(MonoBehaviour); type = type.BaseType)
                {
                    var fields =
                        type.GetFields(BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly);
                    fields.Where(field =>
                        field.IsNotSerialized || field.IsInitOnly || field.FieldType.IsSubclassOf(typeof(Delegate)))
                        .ToList().ForEach(field => field.SetValue(script, field.GetValue(fresh)));
                }
            }
            Broadcast("OnEnable");
        }

        /// <summary>One root goes at a time, so a world may be destroyed while bodies are still enabled.</summary>
        public static void UnloadScene()
        {
            var roots = Object.Live.OfType<GameObject>().Where(each => each.transform.parent is null);
            (IsReversed ? roots.Reverse() : roots).ToList().ForEach(Object.DestroyImmediate);
        }

        internal static void Notify(IEnumerable<MonoBehaviour> scripts) =>
            InOrder(scripts).ForEach(script => script.Notify());

        private static List<MonoBehaviour> InOrder(IEnumerable<MonoBehaviour> scripts) =>
            (IsReversed ? scripts.Reverse() : scripts)
            .OrderBy(script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToList();

        private static IEnumerable<MonoBehaviour> Running() =>
            InOrder(Object.Live.OfType<MonoBehaviour>()).Where(script => script.IsRunning);

        private static void Broadcast(string message)
        {
            foreach (var script in Running())
            {
                script.Send(message);
            }
        }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
    }

    public static class Application
    {
        public static bool isPlaying => true;
    }

    public static class Debug
    {
        /// <summary>The console.</summary>
        public static readonly List<Exception> Errors = new List<Exception>();

        public static void LogException(Exception exception, Object context) => Errors.Add(exception);
    }

    public static class Input
    {
        /// <summary>What the player holds.</summary>
        public static readonly Dictionary<string, float> Held = new Dictionary<string, float>();

        /// <summary>The buttons that go down in the next frame.</summary>
        public static readonly HashSet<string> Pressed = new HashSet<string>();

        public static float GetAxis(string axisName) => Held.TryGetValue(axisName, out var value) ? value : 0;

        public static bool GetButton(string buttonName) => GetAxis(buttonName) != 0;

        public static bool GetButtonDown(string buttonName) => Pressed.Contains(buttonName);
    }
}
