// The mean of a pixel and those round it. Unfiltered looks are the cheap ones on a software renderer.

uniform sampler2D picture;
varying vec2 v_uv;

void main() {
    vec2 across = vec2(dFdx(v_uv.x), 0.0), up = vec2(0.0, dFdy(v_uv.y));
    vec4 sides = texture2D(picture, v_uv + across) + texture2D(picture, v_uv - across) + texture2D(picture, v_uv + up)
        + texture2D(picture, v_uv - up);
    gl_FragColor = 0.24 * texture2D(picture, v_uv) + 0.19 * sides;
}
